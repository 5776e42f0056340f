import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, ready, useBrowser } from '../support/browser.ts';
import { makePhoto } from '../support/media.ts';
import { serveSite } from '../support/serve.ts';
import { buildSite } from '../support/site.ts';
import { BROWSER_IMAGE_STYLES, drawn, hasFocus, PHONE, swipe } from '../support/visitor.ts';

const files = {
  'galleries/picnic/gallery.yaml':
    'title: Picnic\ndate: 2025\nphotos:\n  - { file: 1.jpg, alt: The lawn, caption: Lunch <b>outside</b> }',
  'galleries/lone/gallery.yaml': 'title: Lone\ndate: 2024',
  'galleries/lone/1.jpg': await makePhoto({ width: 900, height: 1800 }),
};
for (let number = 1; number <= 12; number++) {
  const photo = await makePhoto({ colour: `rgb(${number * 20}, 90, 90)` });
  files[`slider/${number}.jpg`] = photo;
  files[`slider/${number}.yaml`] = `photo: ${number}.jpg\nalt: Slide ${number}`;
  if (number <= 5) files[`galleries/picnic/${number}.jpg`] = photo;
}
const { url } = await serveSite((await buildSite({ files, base: '/eacc/' })).outDir);
const open = useBrowser();

const thumbnail = (page, number) => page.locator('.photo-grid a').nth(number - 1);
const viewer = (page) => page.getByRole('dialog');
const viewerAt = (page, counter) => viewer(page).getByText(counter, { exact: true }).waitFor();
const slide = (page) => page.locator('[data-slide="current"] img');
const slideAt = (page, number) => page.locator(`[data-slide="current"] img[alt="Slide ${number}"]`).waitFor();
const button = (scope, name) => scope.getByRole('button', { name });

/** The home page with its slider ready and its clock stopped. */
async function openSlider(t, options) {
  const page = await open(t, url, { ...options, prepare: (blank) => blank.clock.install({ time: 0 }) });
  await page.clock.pauseAt(3_600_000);
  await page.locator('.slider').evaluate((slider) => slider.scrollIntoView({ block: 'center' }));
  await ready(page, 'slider');
  return page;
}

/** Lets time pass, then a turn of the page's event loop, in which React would draw any change. */
async function slideAfter(page, milliseconds) {
  await page.clock.runFor(milliseconds);
  await page.evaluate(() => scheduler.postTask(() => {}, { priority: 'background' }));
  return slide(page).getAttribute('alt');
}

test('the page behind the viewer does not scroll until it closes', async (t) => {
  const page = await open(t, `${url}photos/picnic`);
  const overflowIs = (value) =>
    page.waitForFunction((wanted) => getComputedStyle(document.documentElement).overflowY === wanted, value);
  await thumbnail(page, 1).click();
  await overflowIs('hidden');
  await page.keyboard.press('Escape');
  await overflowIs('visible');
});

test('the viewer starts at the clicked photo, wraps both ways and gives focus back', async (t) => {
  const page = await open(t, `${url}photos/picnic`);
  await thumbnail(page, 4).click();
  await viewerAt(page, '4 of 5');
  const shown = viewer(page).getByRole('img');
  assert.equal(await shown.getAttribute('src'), await thumbnail(page, 4).getAttribute('href'));
  assert.equal(await shown.getAttribute('alt'), 'Picnic, photo 4');
  await button(viewer(page), 'Next photo').click();
  await button(viewer(page), 'Next photo').click();
  await viewerAt(page, '1 of 5');
  await viewerAt(page, 'Lunch <b>outside</b>');
  assert.equal(await shown.getAttribute('alt'), 'The lawn');
  await button(viewer(page), 'Previous photo').click();
  await viewerAt(page, '5 of 5');
  await button(viewer(page), 'Close').click();
  await page.locator('dialog').waitFor({ state: 'detached' });
  assert.ok(await hasFocus(thumbnail(page, 4)));
});

test('the viewer works by keyboard alone, and opens again at another photo', async (t) => {
  const page = await open(t, `${url}photos/picnic`);
  await thumbnail(page, 1).press('Enter');
  await viewerAt(page, '1 of 5');
  for (const [key, counter] of Object.entries({ ArrowLeft: 5, Home: 1, ArrowRight: 2, End: 5 })) {
    await page.keyboard.press(key);
    await viewerAt(page, `${counter} of 5`);
  }
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await viewerAt(page, '2 of 5');
});

test('the viewer follows a sideways swipe, and ignores a downward one', async (t) => {
  const page = await open(t, `${url}photos/picnic`, PHONE);
  await thumbnail(page, 1).tap();
  await viewerAt(page, '1 of 5');
  await swipe(viewer(page), 120);
  await viewerAt(page, '5 of 5');
  await swipe(viewer(page), 50, 200);
  await swipe(viewer(page), -120);
  await viewerAt(page, '1 of 5');
});

test('a lone tall photo fits the screen, has no arrows, and closes on a click beside it', async (t) => {
  const page = await open(t, `${url}photos/lone`);
  await thumbnail(page, 1).click();
  await viewerAt(page, '1 of 1');
  const { y, height } = await viewer(page).getByRole('img').boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height);
  assert.equal(await viewer(page).getByRole('button').count(), 1);
  await page.mouse.click(20, 300);
  await page.locator('dialog').waitFor({ state: 'detached' });
});

test('Back closes the viewer in one step, Forward opens it again, and closing leaves no step behind', async (t) => {
  const page = await open(t, `${url}photos`);
  await page.goto(`${url}photos/picnic`);
  await thumbnail(page, 2).click();
  await button(viewer(page), 'Next photo').click();
  await viewerAt(page, '3 of 5');
  assert.equal(page.url(), `${url}photos/picnic#photo-3`);
  await page.goBack();
  await page.locator('dialog').waitFor({ state: 'detached' });
  assert.equal(page.url(), `${url}photos/picnic`);
  await page.goForward();
  await viewerAt(page, '3 of 5');
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await page.goBack();
  assert.equal(page.url(), `${url}photos`);
});

test('a shared address opens its photo, in a gallery or the slider, and closing stays on the page', async (t) => {
  const page = await open(t, `${url}photos/picnic#photo-4`, { permissions: ['clipboard-read', 'clipboard-write'] });
  await viewerAt(page, '4 of 5');
  await viewer(page).getByRole('link', { name: 'Link to this photo' }).click();
  await viewerAt(page, 'Link copied');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${url}photos/picnic#photo-4`);
  await assertAccessible(page);
  await button(viewer(page), 'Close').click();
  await page.locator('dialog').waitFor({ state: 'detached' });
  assert.equal(page.url(), `${url}photos/picnic`);
  await page.goto(`${url}#photo-7`);
  await viewerAt(page, '7 of 12');
});

test('a double click on a thumbnail, or a double tap beside the photo, leaves the viewer open', async (t) => {
  const page = await open(t, `${url}photos/lone#photo-1`, { hasTouch: true });
  await viewerAt(page, '1 of 1');
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(20, 300);
  await button(viewer(page), 'Close').click();
  await page.locator('dialog').waitFor({ state: 'detached' });
  await thumbnail(page, 1).dblclick({ delay: 50 });
  await drawn(page);
  assert.ok(await viewer(page).isVisible());
});

test('the viewer says that a photo is loading, then that it failed, and can try again', async (t) => {
  const page = await open(t, `${url}photos/lone`, { allow: [/\.webp/] });
  const asked = new Promise((resolve) => page.route('**/*.webp', resolve, { times: 1 }));
  await thumbnail(page, 1).click();
  await viewerAt(page, 'Loading the photo…');
  await (await asked).abort();
  await viewer(page).getByText('This photo could not be loaded.').waitFor();
  await button(viewer(page), 'Try again').click();
  await page.locator('.viewer-note').waitFor({ state: 'detached' });
  assert.ok(
    await viewer(page)
      .getByRole('img')
      .evaluate((photo) => photo.naturalWidth > 0),
  );
});

test('the slider carries on after Escape closes the viewer', async (t) => {
  const page = await openSlider(t);
  await slide(page).click();
  await viewerAt(page, '1 of 12');
  await page.mouse.move(5, 400);
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await slideAfter(page, 0);
  assert.equal(await slideAfter(page, 3000), 'Slide 2');
});

test('the slider advances every 3000 ms, from the last photo round to the first', async (t) => {
  const page = await openSlider(t);
  assert.equal(await slideAfter(page, 2999), 'Slide 1');
  assert.equal(await slideAfter(page, 1), 'Slide 2');
  assert.equal(await slideAfter(page, 30_000), 'Slide 12');
  assert.equal(await slideAfter(page, 3000), 'Slide 1');
});

test('hovering shows the arrows and pauses the slider until the mouse leaves', async (t) => {
  const page = await openSlider(t);
  const arrowsHaveOpacity = (opacity) =>
    page.locator('.photo-arrows').evaluate(async (arrows, expected) => {
      await Promise.all(arrows.getAnimations().map((animation) => animation.finished));
      return getComputedStyle(arrows).opacity === expected;
    }, opacity);
  assert.ok(await arrowsHaveOpacity('0'));
  await slide(page).hover();
  assert.ok(await arrowsHaveOpacity('1'));
  assert.equal(await slideAfter(page, 10_000), 'Slide 1');
  await button(page, 'Previous photo').click();
  await slideAt(page, 12);
  await button(page, 'Next photo').click();
  await slideAt(page, 1);
  await page.mouse.move(5, 400);
  await slideAfter(page, 0);
  assert.equal(await slideAfter(page, 3000), 'Slide 2');
});

test('the pause button, keyboard focus and the open viewer each hold the slider', async (t) => {
  const page = await openSlider(t);
  await button(page, 'Pause').press('Enter');
  assert.equal(await slideAfter(page, 10_000), 'Slide 1');
  await button(page, 'Play').press('Enter');
  assert.equal(await slideAfter(page, 3000), 'Slide 2');
  await page.keyboard.press('Shift+Tab');
  assert.equal(await slideAfter(page, 10_000), 'Slide 2');

  await slide(page).click();
  await viewerAt(page, '2 of 12');
  assert.equal(await slideAfter(page, 10_000), 'Slide 2');
});

test('under reduced motion the slider stays still, and can be swiped', async (t) => {
  const page = await openSlider(t, { ...PHONE, reducedMotion: 'reduce' });
  await button(page, 'Play').waitFor();
  assert.equal(await slideAfter(page, 10_000), 'Slide 1');
  await swipe(slide(page), -120);
  await slideAt(page, 2);
});

test('with JavaScript off, every slide and thumbnail is a link to its photo', async (t) => {
  const page = await open(t, url, { javaScriptEnabled: false, allow: [BROWSER_IMAGE_STYLES] });
  assert.equal(await page.locator('.slider a:visible').count(), 12);
  assert.equal(await page.locator('.slider button:visible').count(), 0);
  await page.goto(`${url}photos/picnic`);
  const [response] = await Promise.all([
    page.waitForResponse((answer) => answer.request().isNavigationRequest()),
    thumbnail(page, 2).click(),
  ]);
  assert.equal(response.headers()['content-type'], 'image/webp');
});
