import type { RecordFacts } from '../../../../templates/kit/collection.ts';
import type { DuesRules, Lapsing, Roster } from '../../../../templates/kit/roster.ts';
import { nameOf } from '../../../authoring/summaries.ts';
import { singlesOf } from '../../../content/schedule.ts';
import type { Renewals } from '../../api/renewals.ts';
import type { Checkout } from '../checkout.ts';
import { Refused } from '../refused.ts';

/** The published members, drafts and lapsed ones too. */
export interface Members extends Pick<Renewals, 'broken'> {
  roster: Roster;
  entries: RecordFacts[];
  lapsing: Lapsing;
  /** Missing until the settings have dues and billing. */
  rules: DuesRules | undefined;
  today: string;
  isMarkedLapsed(entry: RecordFacts): boolean;
}

export async function loadMembers({ site, authoring, options }: Checkout): Promise<Members> {
  const { roster, collections } = site;
  if (!roster) throw new Refused(404, 'This site has no members.');
  const { records } = await authoring.load();
  const [own, singles] = [records.filter((it) => it.collection === roster.collection), singlesOf(collections, records)];
  const lapsing = roster.lapsing(singles);
  return {
    roster,
    entries: own.flatMap(({ entry }) => entry ?? []),
    broken: own.flatMap((record) => (record.entry ? [] : { key: record.file.path, title: nameOf(record) })),
    lapsing,
    rules: roster.dues(singles),
    today: options.today(),
    isMarkedLapsed: (entry) => Reflect.get(entry, lapsing.flag) === true,
  };
}
