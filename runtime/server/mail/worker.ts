import { MANIFEST_PATH } from '../../shared/forms/manifest.ts';
import { errorText } from '../errors.ts';
import { nextMail } from '../store/outbox.ts';
import { sendMailFor } from './deliver.ts';
import type { MailParts } from './parts.ts';
import { runSchedule } from './schedule.ts';

const SCHEDULE = 5 * 60 * 1000;
/** How soon it notices a new build, or mail that the admin or a command has queued. A long run pauses as often. */
const LONGEST_SLEEP = 5000;
/** After a failure, so that a long queue does not hammer a mail server or a store that is down. */
const REST = 3000;

interface MailWorker {
  /** Says that there is new mail. */
  wake(): void;
  /** Resolves once the message being sent is done with. */
  stop(): Promise<void>;
}

/** Nothing while the dev server has no site yet. */
function manifestText({ readSiteFile }: MailParts): string | undefined {
  try {
    return readSiteFile(MANIFEST_PATH);
  } catch {
    return undefined;
  }
}

/** The retry job of a server that keeps running. It sleeps until the next mail is due. */
export function startMailWorker(parts: MailParts): MailWorker {
  const stopping = new AbortController();
  let scheduled = { at: 0, manifest: '' };
  let hasNewMail = false;
  let isResting = false;
  let interrupt: (() => void) | undefined;

  /** Resolves to how long to sleep, or to nothing after a failure. */
  async function pass(): Promise<number | undefined> {
    const manifest = manifestText(parts);
    if (manifest && (manifest !== scheduled.manifest || parts.now() >= scheduled.at + SCHEDULE)) {
      scheduled = { at: parts.now(), manifest };
      await runSchedule(parts);
    }
    // One look when idle, as Firestore bills each.
    const next = parts.mailer && (await nextMail(parts.store.documents, parts.now()));
    const wait = (next?.dueAt ?? Infinity) - parts.now();
    if (wait > 0) return Math.min(wait, LONGEST_SLEEP);
    return (await sendMailFor(parts, LONGEST_SLEEP, stopping.signal)) ? 0 : undefined;
  }

  async function run(): Promise<void> {
    while (!stopping.signal.aborted) {
      hasNewMail = false;
      const wait = await pass().catch((error: unknown) => {
        parts.log(`The mail job failed, and will run again: ${errorText(error)}`);
        return undefined;
      });
      if (stopping.signal.aborted) return;
      isResting = wait === undefined;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, wait === undefined ? REST : hasNewMail ? 0 : wait);
        interrupt = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
  }

  const running = run();
  return {
    wake() {
      hasNewMail = true;
      if (parts.mailer && !isResting) interrupt?.();
    },
    stop() {
      stopping.abort();
      interrupt?.();
      return running;
    },
  };
}
