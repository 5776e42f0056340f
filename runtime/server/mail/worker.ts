import { errorText, type FormParts } from '../forms/parts.ts';
import { queueScheduledMail, sendDueMail } from './deliver.ts';

const SCHEDULE = 5 * 60 * 1000;
/** After a failure, so that a long queue does not hammer a mail server or a store that is down. */
const REST = 3000;

interface MailWorker {
  /** Says that there is new mail. */
  wake(): void;
  /** Resolves once the message being sent is done with. */
  stop(): Promise<void>;
}

/** The retry job of a server that keeps running. It sleeps until the next mail is due. */
export function startMailWorker(parts: FormParts, { siteIsBuilt }: { siteIsBuilt: boolean }): MailWorker {
  const stopping = new AbortController();
  // The scheduled part reads the site's manifest.
  let nextSchedule = siteIsBuilt ? 0 : parts.now() + SCHEDULE;
  let hasNewMail = false;
  let isResting = false;
  let interrupt: (() => void) | undefined;

  /** Resolves to how long to sleep, or to nothing after a failure. */
  async function pass(): Promise<number | undefined> {
    if (parts.now() >= nextSchedule) {
      nextSchedule = parts.now() + SCHEDULE;
      await queueScheduledMail(parts);
    }
    if (!(await sendDueMail(parts, stopping.signal))) return undefined;
    const [next] = parts.mailer ? await parts.store.waitingMail(1) : [];
    return Math.min(next?.dueAt ?? nextSchedule, nextSchedule) - parts.now();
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
        const timer = setTimeout(resolve, wait === undefined ? REST : hasNewMail ? 0 : Math.max(wait, 0));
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
