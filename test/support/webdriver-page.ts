// WebDriver neither waits for an element nor finds one by its words. These do both.

const PATIENCE_MS = 30_000;
const CONTROLS = 'a, button, summary, label, [role=tab], [role=menuitem], [role=option]';
const FIELDS = 'input, textarea, select, [role=textbox]';

/** Runs in the page. A field is known by its label, and anything else by its text. */
function firstShown(selector, words) {
  const textOf = (element) => element?.textContent.replace(/\s+/g, ' ').trim();
  const namesOf = (element) => [
    element.getAttribute('aria-label'),
    textOf(document.getElementById(element.getAttribute('aria-labelledby'))),
    textOf(element.labels?.[0] ?? element),
  ];
  return [...document.querySelectorAll(selector)].find(
    (element) =>
      element.checkVisibility({ visibilityProperty: true }) && namesOf(element).some((name) => name?.startsWith(words)),
  );
}

/** Runs in the page. A driver scrolls only as far as the window's edge, which is under the sticky bars. */
function uncover(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  if (element.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return;
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
}

/** Runs in the page. WebKit's driver has no console to read, so faults are kept where they outlast the page. */
function keepFaults() {
  const keep = (fault) => sessionStorage.setItem('faults', `${sessionStorage.getItem('faults') ?? ''}${fault}\n`);
  console.error = keep;
  addEventListener('error', ({ message }) => keep(message));
  addEventListener('unhandledrejection', ({ reason }) => keep(reason));
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
    keep(`${violatedDirective} refused ${blockedURI}`),
  );
}

export function pageOf(driver) {
  const run = (script, ...values) => driver.executeScript(script, ...values);
  const until = (what, script, ...values) =>
    driver.wait(() => run(script, ...values).catch(() => false), PATIENCE_MS, `Never saw ${what}`, 50);

  /** The first one on show whose name starts with `words`. */
  const find = (selector, words = '') => until(`${selector} “${words}”`, firstShown, selector, words);

  async function click(element) {
    await run(uncover, element);
    await element.click();
  }

  const press = async (words, selector = CONTROLS) => click(await find(selector, words));

  async function leaveBy(action) {
    await run(() => document.documentElement.setAttribute('data-left', ''));
    await action();
    await until('the next page', () => document.readyState === 'complete' && !document.querySelector('[data-left]'));
    await run(keepFaults);
  }

  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
  const sees = (words) => until(`“${words}”`, (sought) => document.body?.innerText.includes(sought), words);

  async function attachTo(selector, ...files) {
    const input = await until('a place for files', (sought) => document.querySelector(sought), selector);
    await input.sendKeys(files.join('\n'));
  }

  return {
    sees,
    attachTo,
    run,
    until,
    find,
    press,
    go: (url) => leaveBy(() => driver.get(url)),
    follow: (words, selector) => leaveBy(() => press(words, selector)),
    async resize(width) {
      await driver.manage().window().setRect({ width, height: 900 });
      await until(`a window ${width} px wide`, (wanted) => innerWidth === wanted, width);
    },
    publish: () => press('Publish', 'button').then(() => sees('Published.')),
    async choose(name, value) {
      const menu = await find(`select[name="${name}"]`);
      await run(uncover, menu);
      await menu.findElement({ css: `[value="${value}"]` }).click();
    },
    keys: (...keys) =>
      driver
        .actions()
        .sendKeys(...keys)
        .perform(),
    async fill(label, text, within = 'body') {
      const field = await find(`${within} :is(${FIELDS})`, label);
      await click(field);
      await run((target) => target.select?.(), field);
      await field.sendKeys(text);
    },
    attach: (...files) => attachTo('.drop-area input[type=file]', ...files),
    faults: () =>
      run(() => {
        const faults = sessionStorage.getItem('faults') ?? '';
        sessionStorage.removeItem('faults');
        return faults;
      }),
  };
}
