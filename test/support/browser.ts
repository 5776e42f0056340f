import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { after } from 'node:test';
import { launchChromium } from './chromium.ts';
import { PATIENCE_MS } from './until.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** A page lives for a second or two, which never repays optimizing its scripts or a process for each service. */
const FRUGAL_FLAGS = [
  '--js-flags=--no-maglev --no-turbofan --single-threaded-gc --no-concurrent-sparkplug',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
];

let launched;
let holders = 0;

/** Keeps Chromium, once it has started, until every holder has called the result. */
export function holdBrowser() {
  holders++;
  return async () => {
    if (--holders > 0) return;
    const closing = launched;
    launched = undefined;
    await (await closing)?.close();
  };
}

/**
 * Each page has a context of its own, in the process's one Chromium. `open(t, url, options)` gives a page that fails the test on any console error,
 * uncaught error, hydration mismatch or outside request. Besides Playwright's context options it takes `allow`,
 * patterns for the errors that the test provokes, and `prepare(page)`, which runs before the page loads.
 */
export function useBrowser() {
  after(holdBrowser());

  return async function open(t, url, { allow = [], prepare, ...contextOptions } = {}) {
    launched ??= launchChromium(FRUGAL_FLAGS);
    const context = await (await launched).newContext({ viewport: { width: 1440, height: 900 }, ...contextOptions });
    context.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    context.on(
      'console',
      (message) => message.type() === 'error' && faults.push(`${message.text()} (${message.location().url})`),
    );
    context.on('weberror', (failure) => faults.push(String(failure.error())));
    // No outside name resolves in this browser. Intercepting every request instead would slow each page.
    context.on('requestfailed', (request) => {
      if (/NAME_NOT_RESOLVED/.test(request.failure()?.errorText)) faults.push(`Outside request: ${request.url()}`);
    });
    t.after(async () => {
      const unexpected = faults.filter((fault) => !allow.some((pattern) => pattern.test(fault)));
      await context.close();
      assert.deepEqual(unexpected, []);
    });
    const page = await context.newPage();
    await prepare?.(page);
    if (url) await page.goto(url);
    return page;
  };
}

export function ready(page, island) {
  return page.waitForSelector(`[data-island="${island}"][data-ready]`, { state: 'attached' });
}

/** No violation of WCAG 2.2 AA that axe can find, in the page as it now stands or in one `part` of it. */
export async function assertAccessible(page, part = 'html') {
  if (await page.evaluate('!globalThis.axe')) await page.evaluate(AXE);
  const violations = await page.evaluate(async (selector) => {
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    const results = await globalThis.axe.run(selector === 'html' ? document : selector, {
      runOnly,
      resultTypes: ['violations'],
    });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
  }, part);
  assert.deepEqual(violations, [], `${page.url()}\n${violations.join('\n')}`);
}
