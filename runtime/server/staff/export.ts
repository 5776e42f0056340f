import { stringify } from 'csv-stringify/sync';
import type { FormName } from '../../shared/forms/definitions.ts';
import type { Store, Submission } from '../store/store.ts';
import { detailsOf, officeTime, TIME_LABEL } from './details.ts';
import { currentSubscriptions, unsubscribeLink } from './subscribers.ts';

/** What the office works from: every record, except that a subscriber counts once and only while subscribed. */
export async function currentRecords(store: Store, form: FormName): Promise<Submission[]> {
  return form === 'subscriptions' ? [...(await currentSubscriptions(store)).values()] : store.list(form);
}

export async function exportCsv(store: Store, form: FormName): Promise<string> {
  const details = detailsOf(form);
  const hasLinks = form === 'subscriptions';
  const address = (await store.address()) ?? '/';
  const header = [TIME_LABEL, ...details.map(({ label }) => label), ...(hasLinks ? ['Unsubscribe link'] : [])];
  const rows = (await currentRecords(store, form)).map((submission) => [
    officeTime(submission.receivedAt),
    ...details.map(({ name }) => submission.record[name] ?? ''),
    ...(hasLinks ? [unsubscribeLink(address, submission)] : []),
  ]);
  // Excel needs the byte-order mark to read accents, and would run a cell that starts with = + - or @.
  return stringify([header, ...rows], { bom: true, escape_formulas: true, quoted: true, record_delimiter: 'windows' });
}
