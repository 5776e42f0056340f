import { countOf } from '../../runtime/shared/text/count.ts';
import { site } from '../../templates/site.tsx';
import { NoHistory, openRepository } from '../admin/server/git/repository.ts';
import { editsByFile } from '../admin/server/publishing/record-changes.ts';
import { planSampleRemoval } from '../authoring/sample-removal.ts';
import { findStandIns, formatStandIns } from '../build/check/stand-ins.ts';
import { PlainError } from '../common/errors.ts';
import { formatProblems } from '../common/problems.ts';
import { columns, defineCommand, shared } from './command.ts';
import { applyChanges, openContent } from './content.ts';
import { findKind } from './new/questions.ts';

/** Without git, there is nothing to tell an edit by. */
async function editsIn(folder: string): Promise<Map<string, string>> {
  try {
    return await editsByFile(site, await openRepository(folder));
  } catch (failure) {
    if (failure instanceof NoHistory) return new Map();
    throw failure;
  }
}

export const command = defineCommand({
  details: [
    'A sample stays if the site needs it, if something that stays links to it, if it has been edited, or if it has a file of your own.',
    'It ends with the list of what must be rewritten, which "check --launch" also gives.',
  ].join('\n'),
  options: {
    ...shared('content', 'cache'),
    keep: { value: 'KINDS', help: 'Leave these kinds alone, such as guidelines,committees' },
    'dry-run': { help: 'Report what would go, and change nothing' },
  },
  async run(values) {
    const keep = values.keep?.split(',').map((typed) => findKind(typed.trim()));
    const content = openContent(values);
    const folder = content.contentDir;
    await content.recover();
    const { going, kept, changes } = await planSampleRemoval(site, content, await editsIn(folder), (sample) =>
      keep?.includes(sample.collection) ? 'you chose to keep it' : undefined,
    );
    const remaining = findStandIns(
      site,
      (await content.load(changes)).records,
      ({ collection }) => !keep?.includes(collection),
    );
    const errors = await applyChanges(content, changes, values['dry-run']);
    if (errors.length > 0) {
      throw new PlainError(
        `${formatProblems(folder, errors)} Removing the samples would cause that, so none was removed.`,
      );
    }

    const files = countOf(changes.length, 'file');
    const done = `${values['dry-run'] ? 'Would remove' : 'Removed'} ${countOf(going.length, 'sample')}, in ${files}.`;
    const rows = [...new Set(going.map(({ collection }) => collection))].map(
      (kind) => [kind.path, String(going.filter(({ collection }) => collection === kind).length)] as const,
    );
    console.log(changes.length > 0 ? `${done}\n${columns(rows)}` : 'There is no sample that can be removed.');
    console.log(`\n${formatStandIns(folder, remaining, kept) || 'Nothing is left to rewrite.'}`);
  },
});
