import { nameOf } from '../../../authoring/summaries.ts';
import type { Problem } from '../../../common/problems.ts';
import { isOverlayOf } from '../../../content/layout.ts';
import type { LoadedContent } from '../../../content/load.ts';
import type { FieldProblem, RecordKey } from '../../api/records.ts';

/** `edited` is a record that the app knows by another key than the file that it is about to have. */
export function fieldProblems(
  problems: readonly Problem[],
  { records }: LoadedContent,
  edited?: { file: string; key: RecordKey },
): FieldProblem[] {
  const byFile = new Map(records.map((record) => [record.file.path, record]));
  return problems.map(({ severity, file: own, line, field, path = field ?? '', message, hint }) => {
    // A problem in a `.fr` file is its record's.
    const record = byFile.get(own) ?? records.find(({ file }) => isOverlayOf(file.path, own));
    const file = record?.file.path ?? own;
    const [key, title] = [file === edited?.file ? edited.key : file, record ? nameOf(record) : file];
    const steps = path.split('.').filter(Boolean);
    return {
      severity,
      key,
      title,
      path: steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step)),
      line,
      message,
      hint,
    };
  });
}
