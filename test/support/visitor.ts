export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Chromium shows a bare photo with inline styles of its own, which the site's policy refuses. */
export const BROWSER_IMAGE_STYLES = /inline style.*\.webp\)$/s;

/** Resolves once the page has handled what just happened and drawn the result. */
export function drawn(page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

export function hasFocus(locator) {
  return locator.evaluate((element) => element === document.activeElement);
}

/** Starts adding up layout shifts, as Lighthouse does. Call the result to read the total. */
export async function watchLayoutShift(page) {
  const shift = await page.evaluateHandle(() => {
    const sum = { total: 0 };
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) sum.total += entry.value;
    }).observe({ type: 'layout-shift', buffered: true });
    return sum;
  });
  return async () => {
    await drawn(page);
    return shift.evaluate(({ total }) => total);
  };
}

/** Drags one finger from the middle of an element. */
export async function swipe(locator, across, down = 0) {
  const box = await locator.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const touch = await locator.page().context().newCDPSession(locator.page());
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: x + across, y: y + down }] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Which icon a disclosure shows, told by its number of strokes. */
export async function shownSign(disclosure) {
  return { 1: 'minus', 2: 'plus' }[await disclosure.locator('summary svg:visible path').count()];
}
