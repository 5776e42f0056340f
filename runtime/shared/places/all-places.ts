// About 2,800 places. A browser imports this only with `import()`, once it has a name to look up.
import { gazetteer } from './gazetteer.ts';
import main from './main-cities.json' with { type: 'json' };
import others from './other-places.json' with { type: 'json' };

export const allPlaces = gazetteer(main, others);
