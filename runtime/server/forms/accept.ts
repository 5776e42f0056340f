// From what was posted to a stored submission.
import { randomBytes, randomUUID } from 'node:crypto';
import type { Receipt } from '../../shared/forms/answers.ts';
import { type Form, isClosed, RESENT } from '../../shared/forms/form.ts';
import { type FormManifest, serverAddress } from '../../shared/forms/manifest.ts';
import { askedBy } from '../../shared/forms/questions.ts';
import { readValues, toRecord } from '../../shared/forms/values.ts';
import { dateInToronto } from '../../shared/text/time-zones.ts';
import { rememberBilling } from '../store/accounts.ts';
import { totalOf } from '../store/bookings.ts';
import { emailOf } from '../store/kinds.ts';
import { limitsOf } from '../store/lists.ts';
import { recalled } from '../store/repeats.ts';
import type { Limits, Recalled, Store, Submission } from '../store/store.ts';
import { type Versions, withBooking } from './attendees.ts';
import { checkedId, checkedValues, isOutdated } from './checks.ts';
import { type FormParts, readManifest } from './parts.ts';
import { Refused } from './refusal.ts';
import type { PostedWithFiles } from './uploads.ts';

/** A plain post has no id, so its retry is known only by its values. */
const PLAIN_REPEAT_WINDOW = 24 * 60 * 60 * 1000;

function receiptFor(form: Form, id: string, result: Recalled): Receipt {
  if (result === 'cancelled') throw new Refused(409, { code: 'cancelledId', field: 'id' });
  if (result === 'other-values') throw new Refused(409, { code: 'usedId', field: 'id' });
  return form.editable ? { id, status: result } : { id };
}

/** A retry is told the total that stands, which may be at earlier prices. */
async function retriedReceipt(store: Store, form: Form, sent: Submission, earlier: Recalled): Promise<Receipt> {
  const receipt = receiptFor(form, sent.id, earlier);
  return sent.booking ? { ...receipt, total: totalOf((await store.get(sent.kind, sent.id)) ?? sent) } : receipt;
}

/** Nothing, when its attendees could never have been taken. */
function asSent(plain: Submission, form: Form, fields: PostedWithFiles['fields']): Submission | undefined {
  try {
    return withBooking(plain, { published: form, shown: form }, fields);
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}

/** Nothing, unless this was stored before. Such a retry succeeds though the form has since closed or been repriced. */
async function acceptRetry(
  { store, now }: FormParts,
  form: Form,
  { fields, files }: PostedWithFiles,
): Promise<Receipt | undefined> {
  const id = checkedId(fields);
  const record = toRecord(form, readValues(form, fields));
  const sent = id && asSent({ kind: form.name, id, receivedAt: now(), record, files }, form, fields);
  const earlier = sent && (await store.recall(sent));
  return sent && earlier && earlier !== 'other-values' ? retriedReceipt(store, form, sent, earlier) : undefined;
}

function noRoom(room: number | undefined): Refused {
  return new Refused(409, room ? { code: 'fewPlaces', about: room, reason: 'full' } : { code: 'full', reason: 'full' });
}

/** A mailbox that holds a place gets the answer that a new one would, and only its owner is told otherwise. */
async function signUp(store: Store, sent: Submission, limits: Limits): Promise<Recalled> {
  const result = await store.register(sent, limits);
  if (result.outcome === 'full') throw noRoom(result.room);
  const { outcome, submission, offer } = result;
  if (submission.id === sent.id) return recalled(submission, sent);
  await store.noteRepeat(submission, sent, offer, outcome === 'held' || offer !== submission.place?.status);
  if (offer === 'full') throw noRoom(result.room);
  return offer;
}

/** Rejects with a `Refused` when the visitor is at fault, and with the store's error when that is. */
export async function accept(
  parts: FormParts,
  manifest: FormManifest,
  { published, shown }: Versions,
  posted: PostedWithFiles,
  countSignUp: () => Promise<void>,
): Promise<Receipt> {
  const { store } = parts;
  const { fields, files, wantsPage, refused } = posted;
  const receivedAt = parts.now();
  const form = await store.withDeletedEvent(published);
  const isLate = isClosed(form, dateInToronto(new Date(receivedAt)));
  const retried = (isLate || (shown.party && isOutdated(shown, fields))) && (await acceptRetry(parts, shown, posted));
  if (retried) return retried;
  if (isLate) throw new Refused(410, { code: 'closed', about: form, reason: 'closed' });

  const typed = toRecord(form, checkedValues(shown, fields, refused));
  const id = checkedId(fields) ?? randomUUID();
  const plain = { kind: form.name, id, receivedAt, record: typed };
  const lang = manifest.language !== 'en' && { lang: manifest.language };
  const sent = withBooking({ ...plain, ...lang }, { published, shown }, fields);
  if (Object.keys(files).length > 0) sent.files = files;
  if (form.editable) sent.asked = askedBy(form);
  if (form.becomes) sent.proposal = { state: 'waiting', becomes: form.becomes };
  if (sent.lang && form.editable) sent.seen = askedBy(shown);
  if (shown.consent) {
    sent.record = { ...typed, consent: shown.consent, token: randomBytes(16).toString('hex') };
    await store.setAddress(serverAddress(manifest));
  }

  const limits = limitsOf(form);
  if (limits) {
    const earlier = await store.recall(sent);
    if (earlier) return retriedReceipt(store, form, sent, earlier);
    if (limits.capacity !== undefined) await countSignUp();
    if (sent.booking) await rememberBilling(store.documents, readManifest(parts));
    return { ...receiptFor(form, id, await signUp(store, sent, limits)), total: totalOf(sent) };
  }
  // With no address, the same answers may well be another person's.
  const mayBeLate = (wantsPage || fields[RESENT]) && emailOf(sent);
  const stored = await store.add(sent, mayBeLate ? PLAIN_REPEAT_WINDOW : undefined);
  return receiptFor(form, id, stored.id === id ? recalled(stored, { record: typed, files }) : 'confirmed');
}
