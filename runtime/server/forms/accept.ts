// From what was posted to a stored submission.
import { createHash, randomBytes } from 'node:crypto';
import type { FormName } from '../../shared/forms/definitions.ts';
import type { Form, Values } from '../../shared/forms/form.ts';
import { type FormManifest, serverAddress } from '../../shared/forms/manifest.ts';
import { uuidFrom } from '../../shared/forms/uuid.ts';
import { toRecord } from '../../shared/forms/values.ts';
import { currentSubscriptions, emailOf } from '../staff/subscribers.ts';
import type { Store, Submission } from '../store/store.ts';
import { checkedId, checkedValues } from './checks.ts';
import type { FormParts } from './parts.ts';
import { Refused } from './request.ts';

const REPEAT_WINDOW = 10 * 60 * 1000;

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
  form: Form,
  fields: Record<string, unknown>,
): Promise<Submission> {
  const values = checkedValues(form, fields);
  const receivedAt = parts.now();
  const id = checkedId(fields) ?? (await repeatableId(parts.store, form.name as FormName, values, receivedAt));
  const typed = toRecord(form, values);
  let record = typed;
  if (form.consent) {
    record = { ...typed, consent: form.consent, token: randomBytes(16).toString('hex') };
    await parts.store.setAddress(serverAddress(manifest));
  }

  const stored = await parts.store.add({ kind: form.name as FormName, id, receivedAt, record });
  if (Object.entries(typed).every(([name, value]) => stored.record[name] === value)) return stored;
  throw new Refused(409, {
    message: 'That id belongs to a different submission. Send this one with a new id.',
    field: 'id',
  });
}
