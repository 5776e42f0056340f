import type { Response } from 'express';
import type { Answer } from '../../../../runtime/shared/forms/answers.ts';
import { availabilityAddress, FORMS_FOLDER } from '../../../../runtime/shared/forms/endpoints.ts';
import { type Route, route } from '../http/route.ts';
import { keyInPreview } from '../preview/previews.ts';
import { PDF_POLICY } from '../records/files.ts';
import { ownPlaceOf } from '../records/keys.ts';

// Nothing on the page can reach another server, so a form that names one, or Firestore, sends nothing either.
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: https:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'self'",
].join('; ');

const NOT_YET =
  'The page will appear here once its required fields are filled in and any problems, here or in Site status, are mended.';
const NOT_SENT = 'This is a preview, so nothing was sent.';

function sendNotice(response: Response, words: string): void {
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Preview</title>';
  const style = 'max-width:24rem;margin:20vh auto;padding:1rem;font:1.1rem/1.5 system-ui;color:#444;text-align:center';
  response.type('html').send(`<!DOCTYPE html><html lang="en-CA">${head}<main style="${style}">${words}</main></html>`);
}

export const previewRoutes: Route[] = [
  // A preview shows a form as it is built, whoever has signed up.
  route(`GET /preview/:id/${availabilityAddress(`${FORMS_FOLDER}/:name`)}`, 'editor', ({ response }) => {
    response.json({ state: 'open' });
  }),

  route('GET /preview/:id/{*path}', 'editor', async ({ admin, person, request, response }) => {
    const key = keyInPreview(String(request.params.id));
    const address = `/${[request.params.path ?? []].flat().join('/')}`;
    ownPlaceOf(admin.site, key, person);
    response.set('Content-Security-Policy', address.endsWith('.pdf') ? PDF_POLICY : POLICY);
    const snapshot = await admin.previews.snapshot(key, person);
    if (!snapshot) return sendNotice(response, NOT_YET);
    const found = address.startsWith('/.') ? undefined : await snapshot(address);
    const output = found ?? (await snapshot('/404.html'));
    if (output) await admin.previews.send(output, response.status(found ? 200 : 404));
    else sendNotice(response.status(404), 'There is no such page.');
  }),

  route('POST /preview/:id/{*path}', 'editor', ({ request, response }) => {
    response.status(409).set('Content-Security-Policy', POLICY);
    if (request.is('urlencoded')) sendNotice(response, NOT_SENT);
    else response.json({ ok: false, message: NOT_SENT, reason: 'closed' } satisfies Answer);
  }),
];
