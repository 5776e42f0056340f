import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, beforeEach, test } from 'node:test';
import cors from 'cors';
import express from 'express';
import { ready, useBrowser } from '../support/browser.ts';
import { buildFormSite, formOn, SCREENS } from './pages.ts';
import { RECORDS } from './support.ts';

const open = useBrowser();
const allow = [/Failed to load resource/, /Network response was not ok/, /FirebaseError/, /No answer within/];

// One small server stands in for Firestore, the form server and the static host. `answers` sets how the first two reply.
let answers;
let received;
beforeEach(() => {
  answers = { firestore: 200, server: 200 };
  received = [];
});

const standIn = (name, success) => (request, response) => {
  received.push({ name, body: request.body });
  app.emit(name);
  if (answers[name] !== 'silence') response.status(answers[name]).json(answers[name] === 200 ? success : {});
};
const app = express().use(cors(), express.json({ type: () => true }));
app.post(/^\/v1\/projects\/demo-site\/databases\/\(default\)\/documents:commit$/, standIn('firestore', {}));
app.post(['/emailFormSubmission', '/ottawaEventSignup'], standIn('server', { ok: true }));
const listener = app.listen(0, '127.0.0.1');
await once(listener, 'listening');
after(() => listener.close().closeAllConnections());
const host = `127.0.0.1:${listener.address().port}`;
const editSettings = (text) => `${text}\nfirebase: { apiKey: key, projectId: demo-site, emulator: "${host}" }\n`;
app.use(express.static((await buildFormSite({ editSettings })).outDir));

async function openFilled(t, form, prepare) {
  const page = await open(t, `http://${host}/${SCREENS[form].path}/`, { allow, prepare });
  const view = formOn(page, form);
  await view.fill();
  await ready(page, 'form');
  return { page, ...view };
}

const asText = (record) =>
  Object.fromEntries(Object.entries(record).map(([name, text]) => [name, { stringValue: text }]));

test('a guideline request goes to Guidelines first, then to the server under the same id', async (t) => {
  const { page, button, thanks } = await openFilled(t, 'guidelines');
  await Promise.all([page.waitForRequest(/firestore.*\.js$/), button.click()]);
  await thanks.waitFor();
  const [{ body: written }, { body: posted }] = received;
  assert.deepEqual(written.writes, [
    {
      update: {
        name: `projects/demo-site/databases/(default)/documents/Guidelines/${posted.id}`,
        fields: asText(RECORDS.guidelines),
      },
      updateTransforms: [{ fieldPath: 'Date', setToServerValue: 'REQUEST_TIME' }],
    },
  ]);
});

test('an Ottawa sign-up in OttawaEvent is a success although the server fails', async (t) => {
  answers.server = 503;
  const { button, thanks } = await openFilled(t, 'ottawa', (page) => page.clock.setFixedTime(1_768_496_400_000));
  await button.click();
  await thanks.waitFor();
  const { name, fields } = received[0].body.writes[0].update;
  assert.match(name, /\/OttawaEvent\/[\da-f-]{36}$/);
  assert.deepEqual(fields, { ...asText(RECORDS.ottawa), date: { integerValue: '1768496400000' } });
});

test('when both fail it is a failure; when only Firestore is silent, the server is enough', async (t) => {
  answers = { firestore: 403, server: 503 };
  const { page, button, alert, thanks } = await openFilled(t, 'ottawa', (page) => page.clock.install());
  await button.click();
  await alert.waitFor();

  answers = { firestore: 'silence', server: 200 };
  await Promise.all([once(app, 'firestore'), button.click()]);
  await page.clock.fastForward(6000);
  await thanks.waitFor();
  const ids = received.map(({ body }) => body.id ?? body.writes[0].update.name.split('/').at(-1));
  assert.deepEqual(ids, Array(4).fill(ids[0]));
});
