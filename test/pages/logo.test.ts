import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { assertAccessible, useBrowser } from '../support/browser.ts';
import { makePhoto } from '../support/media.ts';
import { serveSite } from '../support/serve.ts';
import { buildSite, makeContent, writeFiles } from '../support/site.ts';

const open = useBrowser();

const LOGOS = {
  'wide.svg': [10, '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 10"><path d="M0 0h99v9z"/></svg>'],
  'Tall Logo.PNG': [0.5, await makePhoto({ width: 500, height: 1000, format: 'png' })],
};

for (const [name, [shape, bytes]] of Object.entries(LOGOS)) {
  test(`the logo ${name} replaces the wordmark, keeps its shape and leaves the menus their room`, async (t) => {
    const contentDir = makeContent({ [name]: bytes, 'card.jpg': await makePhoto() });
    const settings = readFileSync(path.join(contentDir, 'site.yaml'), 'utf8');
    writeFiles(contentDir, { 'site.yaml': `${settings}\nlogo: ${name}\nsharePicture: card.jpg\n` });
    const { outDir, read, problems } = await buildSite({ contentDir });
    assert.deepEqual(problems, []);
    assert.doesNotMatch(read('/press-release'), /wordmark-house/);
    assert.match(read('/'), /og:image" content="[^"]*\/images\/card-.*"logo":"[^"]*\/images\/(wide|tall-logo)-/);

    const page = await open(t, (await serveSite(outDir)).url);
    await assertAccessible(page);
    for (const width of [320, 390, 1200, 1440]) {
      await page.setViewportSize({ width, height: 800 });
      const box = await page
        .locator('header')
        .getByAltText(/^Environmental Abatement/)
        .boundingBox();
      assert.ok(Math.abs(box.width / box.height / shape - 1) < 0.05, `${width} px: ${JSON.stringify(box)}`);
      assert.ok(box.height < 45 && Math.max(box.width, box.height) > 43, `${width} px: ${JSON.stringify(box)}`);
      const rows = await page
        .locator('.main-nav > ul > li')
        .evaluateAll((items) => new Set(items.map((item) => item.offsetTop)).size);
      assert.equal(rows, 1, `${width} px`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  });
}
