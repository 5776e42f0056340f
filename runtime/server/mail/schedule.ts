// The work that no visitor's request would start.
import { type FormManifest, serverAddress } from '../../shared/forms/manifest.ts';
import { askedBy } from '../../shared/forms/questions.ts';
import { dateInToronto } from '../../shared/text/time-zones.ts';
import { readManifest } from '../read-manifest.ts';
import { rememberWording } from '../staff/wording.ts';
import { rememberBilling } from '../store/accounts.ts';
import { sweepFiles } from '../store/files.ts';
import { limitsOf } from '../store/lists.ts';
import { weeklyMail } from '../store/outbox.ts';
import type { Store } from '../store/store.ts';
import { queueDigest } from './digest.ts';
import { queueDuesReminders } from './dues-reminders.ts';
import { queueEventReminders } from './event-notices.ts';
import type { MailParts } from './parts.ts';

function mondayOf(time: number): string {
  const day = new Date(`${dateInToronto(new Date(time))}T00:00:00Z`);
  day.setUTCDate(day.getUTCDate() - ((day.getUTCDay() + 6) % 7));
  return day.toISOString().slice(0, 10);
}

/** Tells the store each form's published capacity, so that a raised one promotes those first in line. */
export async function applyLimits(store: Store, manifest: FormManifest, now: number): Promise<void> {
  const { forms } = manifest;
  await rememberBilling(store.documents, manifest);
  const withPlaces = (await store.forms()).filter(({ places }) => places);
  for (const form of forms) {
    // A form that has stopped giving places has room for everyone who was waiting.
    const gavePlaces = withPlaces.some(({ kind }) => kind === form.name);
    const registration = form.registration ?? (gavePlaces ? { waitingList: false, prices: [] } : undefined);
    const limits = registration && limitsOf(await store.withDeletedEvent({ ...form, registration }));
    if (limits) await store.setLimits(form.name, askedBy(form), limits, now);
  }
  for (const { kind, places, title, questions } of withPlaces) {
    if (!places || places.offSite || forms.some(({ name }) => name === kind)) continue;
    await store.setLimits(kind, { title, questions }, { ...places, offSite: true }, now);
  }
}

/** Queues the mail for promotions, for records written straight to Firestore, the day's digest and the week's exports. */
export async function runSchedule(parts: MailParts): Promise<void> {
  const { store, settings, mailer } = parts;
  const [now, manifest] = [parts.now(), readManifest(parts)];
  await store.setAddress(serverAddress(manifest));
  await rememberWording(store, manifest.forms, now);
  await applyLimits(store, manifest, now);
  await store.queueMissingMail(now);
  await sweepFiles(store.documents, now);
  if (mailer) await queueDigest(parts);
  if (mailer) await queueEventReminders(store, manifest, now);
  if (mailer) await queueDuesReminders(parts);
  // With no mail server, weeks of identical exports would pile up.
  if (settings.weeklyExport && mailer) {
    await store.queueMail(weeklyMail(mondayOf(now), now));
  }
}
