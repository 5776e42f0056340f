import { withDeadline } from '../../shared/forms/deadline.ts';
import { type FormName, HONEYPOT, type Values } from '../../shared/forms/definitions.ts';
import type { FirebaseSettings } from '../../shared/forms/firestore.ts';
import { type Answer, NOT_SAVED, type Refusal, toRecord } from '../../shared/forms/values.ts';

const SERVER_DEADLINE = 20_000;
const FIRESTORE_DEADLINE = 6_000;
/** Once Firestore has the record, the post only hastens the office's e-mail. */
const NOTIFICATION_DEADLINE = 3_000;

interface Draft {
  form: FormName;
  id: string;
  values: Values;
  honeypot: string;
}

async function writeToFirestore({ form, id, values, honeypot }: Draft, firebase: FirebaseSettings): Promise<boolean> {
  if (honeypot || (form !== 'guidelines' && form !== 'ottawa')) return false;
  try {
    const written = import('./firestore.ts').then((sdk) =>
      sdk.createRecord(firebase, form, id, toRecord(form, values)),
    );
    await withDeadline(written, FIRESTORE_DEADLINE);
    return true;
  } catch (error) {
    console.error(error);
    return false;
  }
}

async function post({ form, id, values, honeypot }: Draft, action: string): Promise<Refusal | undefined> {
  // With no content type, a post to another origin needs no preflight. `keepalive` lets it outlive the page.
  const body = JSON.stringify({ ...values, id, [HONEYPOT]: honeypot || undefined });
  const response = await fetch(action, { method: 'POST', body, keepalive: true });
  // A static host may answer 200 with a page of its own, so only the server's word counts as success.
  const answer: Answer | undefined = await response.json().catch(() => undefined);
  if (response.ok && answer?.ok === true) {
    if (form === 'contact') console.log(response.status, response.statusText);
    if (form === 'guidelines') console.log(answer);
    return undefined;
  }
  logFailure(form, new Error('Network response was not ok'));
  return answer?.ok === false && typeof answer.message === 'string' ? answer : { message: NOT_SAVED };
}

function logFailure(form: FormName, error: unknown): void {
  if (form === 'contact') console.error('FAILED', error);
  else console.error(error);
}

/** Resolves to nothing once Firestore or the server has stored the record, and otherwise to the reason. */
export async function send(draft: Draft, action: string, firebase?: FirebaseSettings): Promise<Refusal | undefined> {
  const stored = firebase ? await writeToFirestore(draft, firebase) : false;
  const deadline = stored ? NOTIFICATION_DEADLINE : SERVER_DEADLINE;
  const refusal = await withDeadline(post(draft, action), deadline).catch((error: unknown) => {
    logFailure(draft.form, error);
    return { message: NOT_SAVED };
  });
  return stored ? undefined : refusal;
}
