import { assertAccessible, useBrowser } from '../support/browser.ts';
import { startTestAdmin } from './support.ts';

export { assertAccessible };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

export const editPath = (key) => `/edit?${new URLSearchParams({ record: key })}`;

/**
 * One admin, its served site and one Chromium for a test file. `settings` are those of `startTestAdmin`.
 *
 *     const { admin, open, served } = await useAdminInBrowser({ files: { 'news/a.md': '…' } });
 *     const page = await open(t, editPath('news/a.md'), { role: 'editor', ...PHONE });
 */
export async function useAdminInBrowser(settings = {}) {
  const openPage = useBrowser();
  const admin = await startTestAdmin({ serve: true, ...settings });
  const clients = new Map();

  /** One session for each person, whose `call` and `save` reach the API with no browser. */
  function clientFor(role = 'owner', name = undefined) {
    const id = name ?? role;
    if (!clients.has(id)) clients.set(id, admin.signIn(role, name));
    return clients.get(id);
  }

  /** A screen, signed in as `role` (or `null` for a stranger). Other options are those of `useBrowser`'s `open`. */
  async function open(t, screen = '/', { role = 'owner', name, ...options } = {}) {
    const page = await openPage(t, undefined, options);
    if (role) await page.context().addCookies((await clientFor(role, name)).cookies());
    await page.goto(new URL(screen, admin.url).href);
    await page.getByRole('heading', { level: 1 }).waitFor();
    return page;
  }

  /** What a visitor gets at an address of the site. */
  const served = async (address) => (await fetch(new URL(address, admin.siteUrl))).text();

  return { admin, open, served, clientFor };
}

/** Presses Publish in the editor, and resolves to the server's `PublishResult`. */
export async function publish(page) {
  const answer = page.waitForResponse('**/api/publish');
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  return (await answer).json();
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });

/** Chooses from the editor's More menu. */
export async function choose(page, action) {
  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: action }).click();
}
