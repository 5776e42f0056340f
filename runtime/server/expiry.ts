// Erases what has outlived the periods that an owner set in site.yaml.

import type { FormManifest } from '../shared/forms/manifest.ts';
import type { Retention } from '../shared/forms/retention.ts';
import { countOf } from '../shared/text/count.ts';
import { dateInToronto, monthsBefore } from '../shared/text/time-zones.ts';
import { errorText } from './errors.ts';
import type { MailParts } from './mail/parts.ts';
import { applyLimits } from './mail/schedule.ts';
import { readManifest } from './read-manifest.ts';
import { erase, recordsBefore } from './staff/removal.ts';
import { forgetOldMailings } from './store/mailings.ts';
import { forgetExpiredLinks } from './store/member-links.ts';
import type { StoredForm } from './store/store.ts';

type ExpiryParts = Pick<MailParts, 'store' | 'now' | 'log' | 'readSiteFile'>;

const HOUR = 60 * 60 * 1000;

/** In Toronto. At night, so that an owner has the rest of the day to take back a mistyped period. */
export const EXPIRY_HOUR = 3;

function settingFor({ forms }: FormManifest, { kind, places }: StoredForm): keyof Retention {
  return forms.find(({ name }) => name === kind)?.keptAs ?? (places ? 'registrations' : 'otherForms');
}

export async function eraseExpired(parts: ExpiryParts): Promise<void> {
  const [now, manifest] = [parts.now(), readManifest(parts)];
  await forgetExpiredLinks(parts.store.documents, now);
  await forgetOldMailings(parts.store.documents, now);
  const { retention = {} } = manifest;
  if (!Object.values(retention).some(Boolean)) return;
  // An event may have been put off since the store was last told its day.
  await applyLimits(parts.store, manifest, now);
  function cutOff(form: StoredForm): number | undefined {
    const months = retention[settingFor(manifest, form)];
    return months ? monthsBefore(now, months) : undefined;
  }
  const { count } = await erase(parts.store, await recordsBefore(parts.store, cutOff, now), now);
  if (count > 0) parts.log(`Erased ${countOf(count, 'record')} older than site.yaml’s retention periods.`);
}

/** For a server that keeps running: at its start, then each night. A failure is tried again in an hour. */
export function startExpiry(parts: ExpiryParts): { stop(): Promise<void> } {
  let doneFor = '';
  async function runIfDue(): Promise<void> {
    const day = dateInToronto(new Date(parts.now() - EXPIRY_HOUR * HOUR));
    if (day === doneFor) return;
    try {
      await eraseExpired(parts);
      doneFor = day;
    } catch (error) {
      parts.log(`Old records were not erased, and will be tried again: ${errorText(error)}`);
    }
  }
  let running = runIfDue();
  const timer = setInterval(() => {
    running = running.then(runIfDue);
  }, HOUR);
  return {
    stop() {
      clearInterval(timer);
      return running;
    },
  };
}
