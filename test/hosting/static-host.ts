// A site on a plain file host, under a sub-path, with its forms on a server elsewhere.
import assert from 'node:assert/strict';
import express from 'express';
import { HOSTING_FILE, headersFor } from '../../runtime/shared/site/hosting.ts';
import { buildSite } from '../support/site.ts';
import { openHost, siteYaml } from './support.ts';

/** The caller says what answers on `formHost`. */
export async function publishOnStaticHost() {
  const [fileHost, formHost] = [await openHost(), await openHost()];
  // Another name as well as another port, so that the browser sees two sites.
  const origin = fileHost.origin.replace('127.0.0.1', 'localhost');
  const files = siteYaml({ url: origin, forms: `apiBase: ${formHost.origin}/eacc/` });
  const site = await buildSite({ from: 'frozen', base: '/eacc/', files });
  // Most such hosts send no policy. Sending the site's own shows that it lets the other server in.
  const hosting = JSON.parse(site.read(HOSTING_FILE));
  const policyAt = (address) => headersFor(hosting, address.replace(/(?<=.)\/$/, ''))['Content-Security-Policy'];
  const setHeaders = (response) => response.set('Content-Security-Policy', policyAt(response.req.path));
  fileHost.answer = express().use('/eacc', express.static(site.outDir, { setHeaders }));
  return { site, formHost, url: `${origin}/eacc/` };
}

export async function fillIn(page, values) {
  const form = page.locator('main form[method="post"]');
  for (const [name, value] of Object.entries(values)) await form.locator(`[name="${name}"]`).fill(value);
  return () => form.locator('[type="submit"]').click();
}

export const VISITOR = { from_name: 'Dana Example', from_email: 'dana@example.com', company: 'Northline' };
export const GUIDELINE = 'guidelines/guideline-eacc-lead-form';

/** With no JavaScript: refused on the form server, mended there, then led back to the site. */
export async function requestGuidelineByPlainPost(page, url) {
  await page.goto(url + GUIDELINE);
  await (await fillIn(page, { ...VISITOR, company: 'N' }))();
  await page.getByText('Enter your company').waitFor();
  assert.ok(!page.url().startsWith(url));
  assert.equal(await page.locator('header a[href$="/about"]').first().getAttribute('href'), `${url}about`);
  await (await fillIn(page, { company: VISITOR.company }))();
  await page.waitForURL(`${url}${GUIDELINE}/download/`);
}
