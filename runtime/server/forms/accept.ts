// From what was posted to a stored submission.
import { randomBytes, randomUUID } from 'node:crypto';
import type { Form } from '../../shared/forms/form.ts';
import { type FormManifest, serverAddress } from '../../shared/forms/manifest.ts';
import { toRecord } from '../../shared/forms/values.ts';
import type { Submission } from '../store/store.ts';
import { checkedId, checkedValues } from './checks.ts';
import type { FormParts } from './parts.ts';
import { Refused } from './request.ts';

/** Rejects with a `Refused` when the visitor is at fault, and with the store's error when that is. */
export async function accept(
  parts: FormParts,
  manifest: FormManifest,
  form: Form,
  fields: Record<string, unknown>,
): Promise<Submission> {
  const values = checkedValues(form, fields);
  const receivedAt = parts.now();
  const id = checkedId(fields) ?? randomUUID();
  const typed = toRecord(form, values);
  let record = typed;
  if (form.consent) {
    record = { ...typed, consent: form.consent, token: randomBytes(16).toString('hex') };
    await parts.store.setAddress(serverAddress(manifest));
  }

  const stored = await parts.store.add({ kind: form.name, id, receivedAt, record });
  if (Object.entries(typed).every(([name, value]) => stored.record[name] === value)) return stored;
  throw new Refused(409, {
    message: 'That id belongs to a different submission. Send this one with a new id.',
    field: 'id',
  });
}
