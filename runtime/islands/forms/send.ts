import { ANSWER_DEADLINE, type Answer } from '../../shared/forms/answers.ts';
import { withDeadline } from '../../shared/forms/deadline.ts';
import { EDITION, type FirebaseSettings, type Form, HONEYPOT, RESENT, type Values } from '../../shared/forms/form.ts';
import { addressIn, LANGUAGE, postedLanguage } from '../../shared/forms/sent-language.ts';
import { toRecord } from '../../shared/forms/values.ts';
import { type Language, wordsIn } from '../../shared/text/language.ts';
import { formWords } from '../../words/form.tsx';
import { unconfirmedWords } from '../../words/form-unconfirmed.ts';
import { type Chosen, upload } from './upload.ts';

const FIRESTORE_DEADLINE = 6_000;
/** Once Firestore has the record, the post only hastens the office's e-mail. */
const NOTIFICATION_DEADLINE = 3_000;
/** Browsers refuse `keepalive` past 64 kB, and a character takes up to three bytes. */
const KEEPALIVE_CHARACTERS = 20_000;

interface Draft {
  form: Form;
  language: Language;
  id: string;
  values: Values;
  honeypot: string;
  isResent: boolean;
  files: Chosen[];
  onProgress(share: number): void;
}

async function writeToFirestore(
  { form, language, id, values, honeypot }: Draft,
  firebase: FirebaseSettings,
): Promise<boolean> {
  const { collection } = form;
  if (honeypot || !collection) return false;
  const lang = postedLanguage(language, form);
  try {
    const written = import('./firestore.ts').then((sdk) =>
      sdk.createRecord(firebase, collection, id, { ...toRecord(form, values), ...(lang && { lang }) }),
    );
    await withDeadline(written, FIRESTORE_DEADLINE);
    return true;
  } catch (error) {
    console.error(error);
    return false;
  }
}

function logFailure({ logs }: Form, error: unknown): void {
  if (logs?.failure) console.error(logs.failure, error);
  else console.error(error);
}

function unconfirmed(language: Language): Answer {
  return { ok: false, message: wordsIn(language, unconfirmedWords).unconfirmed, reason: 'unconfirmed' };
}

function request(draft: Draft, address: string): Promise<Response> {
  const { form, language, id, values, honeypot, isResent, files, onProgress } = draft;
  const marks = { [EDITION]: form.edition, [HONEYPOT]: honeypot || undefined, [RESENT]: isResent || undefined };
  const fields = { [LANGUAGE]: postedLanguage(language, form), ...values, id, ...marks };
  if (files.length > 0) {
    const parts = new FormData();
    for (const [name, value] of Object.entries(fields)) if (value) parts.set(name, String(value));
    // Last, so that the server knows the rest when it refuses one.
    for (const { field, file } of files) {
      parts.delete(field.name);
      parts.append(field.name, file);
    }
    return upload(address, parts, onProgress);
  }
  // With no content type, a post to another origin needs no preflight. `keepalive` lets it outlive the page.
  const body = JSON.stringify(fields);
  return fetch(address, { method: 'POST', body, keepalive: body.length < KEEPALIVE_CHARACTERS });
}

async function post(draft: Draft, action: string): Promise<Answer> {
  const { form, language } = draft;
  const response = await request(draft, addressIn(language, action));
  // A static host may answer 200 with a page of its own, so only the server's word counts as success.
  const answer: Answer | undefined = await response.json().catch(() => undefined);
  if (response.ok && answer?.ok === true) {
    if (form.logs?.success === 'status') console.log(response.status, response.statusText);
    if (form.logs?.success === 'answer') console.log(answer);
    return answer;
  }
  logFailure(form, new Error('Network response was not ok'));
  if (answer?.ok === false && typeof answer.message === 'string') return answer;
  // A proxy that gave up, or an answer cut short, says nothing of what the server did.
  if (response.status < 400 || response.status >= 500) return unconfirmed(language);
  return { ok: false, message: wordsIn(language, formWords).notSaved };
}

/** Succeeds once Firestore or the server has stored the record. */
export async function send(draft: Draft, action: string, firebase?: FirebaseSettings): Promise<Answer> {
  const stored = firebase ? await writeToFirestore(draft, firebase) : false;
  const deadline = stored ? NOTIFICATION_DEADLINE : ANSWER_DEADLINE;
  const posting = post(draft, action);
  // An upload keeps its own time.
  const answer = await (draft.files.length > 0 ? posting : withDeadline(posting, deadline)).catch(
    (error: unknown): Answer => {
      logFailure(draft.form, error);
      return unconfirmed(draft.language);
    },
  );
  return stored ? { ok: true, id: draft.id } : answer;
}
