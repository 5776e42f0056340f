jurisdiction: British Columbia
publisher: WorkSafeBC
title: Unregulated substances
link: https://www.worksafebc.com/en/health-safety/hazards-exposures/unregulated-substances
order: 3
