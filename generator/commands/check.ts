import { countOf } from '../../runtime/shared/text/count.ts';
import { site } from '../../templates/site.tsx';
import { makeWhole } from '../authoring/journal.ts';
import { allProblems } from '../build/build.ts';
import { showOnGitHub } from '../build/check/annotations.ts';
import { fileWarnings } from '../build/check/file-warnings.ts';
import { findStandIns, formatStandIns } from '../build/check/stand-ins.ts';
import { planSite } from '../build/plan.ts';
import { formatProblems, hasErrors, shownPath } from '../common/problems.ts';
import { formatGaps, translationGaps } from '../content/translation-gaps.ts';
import { defineCommand, readBuildOptions, shared } from './command.ts';

export const command = defineCommand({
  options: {
    ...shared('content', 'cache', 'today'),
    all: { help: 'List every warning, however many are alike, and every field that lacks French' },
    launch: { help: 'Also list every sample and placeholder, and fail until there are none' },
  },
  async run(values) {
    const options = readBuildOptions(values);
    const { contentDir } = options;
    await makeWhole(contentDir);
    const plan = await planSite(site, options);
    const { records, tree } = plan.loaded;
    const { launch } = values;
    const found = launch ? findStandIns(site, records) : undefined;
    const problems = [
      ...(await allProblems(plan, options.cacheDir)),
      ...(await fileWarnings(tree.files)),
      ...(found?.warnings ?? []),
    ];
    const standIns = found ? formatStandIns(contentDir, found) : '';

    const most = values.all ? Infinity : undefined;
    const report = [standIns, problems.length > 0 && formatProblems(contentDir, problems, most)]
      .filter(Boolean)
      .join('\n\n');
    const verdict = `Checked ${countOf(records.length, 'record')}: ${launch ? 'ready to launch' : 'nothing to fix'}.`;
    const gaps = formatGaps(contentDir, translationGaps(plan.loaded), values.all);
    if (gaps) console.log(`${gaps}\n`);
    if (report) console.error(report);
    showOnGitHub(
      problems.map((problem) => ({ ...problem, file: shownPath(contentDir, problem.file) })),
      report || verdict,
    );
    if (standIns || hasErrors(problems)) return 1;
    console.log(verdict);
    return 0;
  },
});
