import { site } from '../../templates/site.tsx';
import { allProblems } from '../build.ts';
import { planSite } from '../plan.ts';
import { formatProblems, hasErrors, plural } from '../problems.ts';
import { defineCommand } from './command.ts';
import { cacheOption, contentOption, readBuildOptions, todayOption } from './options.ts';

export const command = defineCommand({
  options: { ...contentOption, ...cacheOption, ...todayOption },
  async run(values) {
    const options = readBuildOptions(values);
    const plan = await planSite(site, options);
    const problems = await allProblems(plan, options.cacheDir);
    if (problems.length > 0) console.error(formatProblems(options.contentDir, problems));
    if (hasErrors(problems)) return 1;
    console.log(`Checked ${plural(plan.loaded.records.length, 'record')}: nothing to fix.`);
    return 0;
  },
});
