import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { StartupError } from '../../runtime/server/errors.ts';
import { startFormService } from '../../runtime/server/forms/service.ts';
import { readFormSettings } from '../../runtime/server/forms/settings.ts';
import { tempDir } from '../support/temp.ts';
import { siteFiles } from './support.ts';

const SMTP_URL = 'smtps://site:secret@127.0.0.1:465';

test('a wrong setting stops the start with its cause and fix, and never shows the password', async () => {
  const dataDir = tempDir();
  const firebase = { firebaseProject: 'demo-site' };
  for (const [env, reason, manifest] of [
    [{ SMTP_URL: 'site:secret@127.0.0.1' }, /SMTP_URL is not an SMTP address. Set it like/],
    [{ SMTP_URL: 'smtp://site:12/secret@127.0.0.1' }, /in the password percent-encoded/],
    [{ SMTP_URL }, /MAIL_TO is not. Set it/],
    [{ SMTP_URL, MAIL_TO: 'office' }, /MAIL_TO is "office". Set it like/],
    [{ SMTP_URL, MAIL_TO: 'a@example.com', MAIL_FROM: 'Site' }, /MAIL_FROM is "Site"/],
    [{ RATE_LIMIT: '0' }, /RATE_LIMIT is "0". Set it to a whole number above 0/],
    [{ MAIL_WEEKLY_EXPORT: 'monday' }, /Set it to no or yes/],
    [{ CLIENT_IP_HEADER: 'X-Real-IP: 1' }, /a header’s name/],
    [{ FORM_STORE: 'mysql' }, /Set it to sqlite or firestore/],
    [{ FORM_STORE: 'firestore' }, /Set GOOGLE_CLOUD_PROJECT/],
    [{}, /has a firebase block.*Set FORM_STORE=firestore/, firebase],
    [{ FORM_STORE: 'firestore', GOOGLE_CLOUD_PROJECT: 'demo-other' }, /Make them the same/, firebase],
    [{}, /Build it again/, { version: 1 }],
  ]) {
    const started = startFormService({ dataDir, env, log: assert.fail, readSiteFile: siteFiles(manifest) });
    await assert.rejects(started, (error) => {
      assert.match(error.message, reason);
      assert.doesNotMatch(error.message, /secret/);
      return error instanceof StartupError;
    });
  }
  assert.deepEqual(readdirSync(dataDir), []);
});

test('the dev server starts quietly before there is a site', async () => {
  const logged = [];
  const log = (line) => logged.push(line);
  const service = await startFormService({
    dataDir: tempDir(),
    env: {},
    log,
    readSiteFile: assert.fail,
    preview: true,
  });
  await service.close();
  assert.deepEqual(logged, ['SMTP_URL is not set: submissions are stored, and their mail is waiting until it is.']);
});

test('mail may go to several named addresses, and comes from the first unless told otherwise', () => {
  const to = '"Example, Dana" <dana@example.com>, office@example.com';
  assert.deepEqual(readFormSettings({ SMTP_URL, MAIL_TO: to, MAIL_FROM: '' }).mail, {
    smtpUrl: SMTP_URL,
    to,
    from: 'dana@example.com',
  });
});
