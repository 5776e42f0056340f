import type { Editions, Values } from '../../../../templates/kit/description.ts';
import { asList, asValues } from '../form/values.ts';

/** `values` with a new edition. It is the `published` file that is kept, since only that one can have been cited. */
export function withNewEdition(
  { list, file, issued, revised }: Editions,
  values: Values,
  published: Values,
  next: { file: string; date: string },
): Values {
  const superseded = { [file]: published[file], [issued]: published[revised] || published[issued] };
  const older = asList(values[list]).filter((edition) => asValues(edition)[file] !== published[file]);
  return { ...values, [file]: next.file, [revised]: next.date, [list]: [superseded, ...older] };
}
