// From what was posted to a stored submission.
import { createHash, randomBytes } from 'node:crypto';
import { FORMS, type FormName, HONEYPOT, type Values } from '../../shared/forms/definitions.ts';
import { type FormManifest, serverAddress } from '../../shared/forms/manifest.ts';
import { uuidFrom } from '../../shared/forms/uuid.ts';
import { firstRefusal, readValues, toRecord } from '../../shared/forms/values.ts';
import { currentSubscriptions, emailOf } from '../staff/subscribers.ts';
import { ID_PATTERN, type Store, type Submission } from '../store/store.ts';
import type { FormParts } from './parts.ts';
import { Refused } from './request.ts';

const REPEAT_WINDOW = 10 * 60 * 1000;

function checkedValues(form: FormName, fields: Record<string, unknown>, manifest: FormManifest): Values {
  if (fields[HONEYPOT]) {
    throw new Refused(400, 'A hidden field was filled in, as spam programs do. Turn off any form filler.');
  }
  const notText = FORMS[form].fields.find(({ name }) => typeof (fields[name] ?? '') !== 'string');
  if (notText) throw new Refused(400, `${notText.label} must be text.`, notText.name);

  const values = readValues(form, fields);
  const refusal = firstRefusal(form, values);
  if (refusal) throw new Refused(400, refusal.message, refusal.field);
  if (form === 'guidelines' && !manifest.guidelines.some(({ label }) => label === values.form_name)) {
    throw new Refused(400, 'There is no guideline of that name. Choose it again on the Guidelines page.', 'form_name');
  }
  return values;
}

function checkedId({ id }: Record<string, unknown>): string | undefined {
  if (id === undefined || id === null || id === '') return undefined;
  if (typeof id === 'string' && ID_PATTERN.test(id)) return id;
  throw new Refused(400, 'The id must be a UUID, or up to 64 letters, digits and hyphens.', 'id');
}

function hashedId(...parts: unknown[]): string {
  return uuidFrom(createHash('sha256').update(JSON.stringify(parts)).digest());
}

async function hasLeftSince(store: Store, subscriptionId: string): Promise<boolean> {
  const subscription = await store.get('subscriptions', subscriptionId);
  return subscription !== undefined && !(await currentSubscriptions(store)).has(emailOf(subscription));
}

/** An id made of the values and the ten-minute period, so that every server gives a repeat the id of its original. */
async function repeatableId(store: Store, form: FormName, values: Values, now: number): Promise<string> {
  const period = Math.floor(now / REPEAT_WINDOW);
  const earlier = await store.get(form, hashedId(form, values, period - 1));
  let id = earlier && now - earlier.receivedAt < REPEAT_WINDOW ? earlier.id : hashedId(form, values, period);
  // Subscribing again just after unsubscribing is a change of mind, not a repeat.
  while (form === 'subscriptions' && (await hasLeftSince(store, id))) id = hashedId(id);
  return id;
}

/** Rejects with a `Refused` when the visitor is at fault, and with the store's error when that is. */
export async function accept(
  parts: FormParts,
  manifest: FormManifest,
  form: FormName,
  fields: Record<string, unknown>,
): Promise<Submission> {
  const values = checkedValues(form, fields, manifest);
  const receivedAt = parts.now();
  const id = checkedId(fields) ?? (await repeatableId(parts.store, form, values, receivedAt));
  const typed = toRecord(form, values);
  let record = typed;
  if (form === 'subscriptions') {
    record = { ...typed, consent: manifest.consent, token: randomBytes(16).toString('hex') };
    await parts.store.setAddress(serverAddress(manifest));
  }

  const stored = await parts.store.add({ kind: form, id, receivedAt, record });
  if (Object.entries(typed).every(([name, value]) => stored.record[name] === value)) return stored;
  throw new Refused(409, 'That id belongs to a different submission. Send this one with a new id.', 'id');
}
