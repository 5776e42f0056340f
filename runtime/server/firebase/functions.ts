import express, { type Express } from 'express';
import { type HttpsFunction, onRequest } from 'firebase-functions/https';
import { warn } from 'firebase-functions/logger';
import { onSchedule, type ScheduleFunction } from 'firebase-functions/scheduler';
import { fileFields } from '../../shared/forms/field-types.ts';
import { HOSTING_FILE, type Hosting } from '../../shared/site/hosting.ts';
import { HOME_ZONE } from '../../shared/text/time-zones.ts';
import type { SiteTexts } from '../built-site.ts';
import { errorText } from '../errors.ts';
import { EXPIRY_HOUR, eraseExpired } from '../expiry.ts';
import type { FormParts } from '../forms/parts.ts';
import { createFormRouter } from '../forms/router.ts';
import { type Environment, mailWarning, readFormSettings } from '../forms/settings.ts';
import { deliverDue } from '../mail/deliver.ts';
import { createMailer } from '../mail/mailer.ts';
import { readManifest } from '../read-manifest.ts';
import { siteRouter } from '../site-router.ts';
import { openFirestoreStore } from '../store/firestore.ts';
import { type Deployment, REGION } from './deployment.ts';

// Few instances bound the bill, and keep the rate limit meaningful, since each instance counts for itself.
const OPTIONS = { region: REGION, secrets: ['SMTP_URL'], memory: '512MiB' as const, maxInstances: 2 };

/** Each request is whole in memory before the function sees it, and one with files may be 32 MB. */
const WITH_FILES = { memory: '2GiB' as const, concurrency: 30 };

const RETRY_SECONDS = 240;
/** A message that is cut off may be left as possibly sent, so none is started this near the limit. */
const LAST_MESSAGE_SECONDS = 60;

function takesFiles(deployment: Deployment): boolean {
  return readManifest({ readSiteFile: siteTexts(deployment).read }).forms.some((form) => fileFields(form).length > 0);
}

function siteTexts({ files }: Deployment): SiteTexts {
  function read(file: string): string {
    const text = files[file];
    if (text === undefined) throw new Error(`${file} was not deployed with the function.`);
    return text;
  }
  const hosting: Hosting = JSON.parse(read(HOSTING_FILE));
  return { read, hosting: () => hosting };
}

async function withMailer(env: Environment): Promise<Pick<FormParts, 'settings' | 'mailer'>> {
  const settings = readFormSettings(env);
  const mailer = settings.mail && (await createMailer(settings.mail));
  return { settings, mailer };
}

/** Nothing can check the SMTP_URL secret before it is live, so a fault in it must not stop submissions being stored. */
async function readSettings(): Promise<Pick<FormParts, 'settings' | 'mailer'> & { warning: string | undefined }> {
  try {
    const working = await withMailer(process.env);
    return { ...working, warning: mailWarning(working.settings) };
  } catch (error) {
    const warning = `${errorText(error)} Until then submissions are stored, and their mail waits.`;
    return { ...(await withMailer({ ...process.env, SMTP_URL: '' })), warning };
  }
}

async function start(deployment: Deployment): Promise<{ app: Express; parts: FormParts }> {
  const site = siteTexts(deployment);
  const { settings, mailer, warning } = await readSettings();
  if (warning) warn(warning);
  const parts: FormParts = {
    settings,
    mailer,
    readSiteFile: site.read,
    log: warn,
    now: Date.now,
    store: await openFirestoreStore(deployment.projectId),
  };
  return {
    parts,
    app: express()
      .disable('x-powered-by')
      .use(siteRouter(site, [createFormRouter(parts)], warn)),
  };
}

/** A function gets no processor time after it has answered, so mail goes first and retries run on a schedule. */
export function cloudFunctions(deployment: Deployment): {
  forms: HttpsFunction;
  retryMail: ScheduleFunction;
  eraseOld: ScheduleFunction;
} {
  // Started on first use: the Firebase tool loads this file to list its functions, and has no secrets then.
  let running: ReturnType<typeof start> | undefined;
  function started(): ReturnType<typeof start> {
    running ??= start(deployment);
    return running;
  }
  return {
    forms: onRequest(
      { ...OPTIONS, ...(takesFiles(deployment) && WITH_FILES), invoker: 'public' },
      async (request, response) => {
        (await started()).app(request, response);
      },
    ),
    retryMail: onSchedule({ ...OPTIONS, schedule: 'every 5 minutes', timeoutSeconds: RETRY_SECONDS }, async () => {
      await deliverDue((await started()).parts, (RETRY_SECONDS - LAST_MESSAGE_SECONDS) * 1000);
    }),
    eraseOld: onSchedule(
      { ...OPTIONS, schedule: `0 ${EXPIRY_HOUR} * * *`, timeZone: HOME_ZONE, timeoutSeconds: 540 },
      async () => {
        await eraseExpired((await started()).parts);
      },
    ),
  };
}
