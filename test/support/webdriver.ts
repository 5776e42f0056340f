// WebKit and Firefox as the system has them. Playwright drives only its own patched builds, so these go by WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { freePort } from './port.ts';
import { tempDir, writeFiles } from './temp.ts';

const find = (...names) =>
  (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => names.map((name) => path.join(folder, name)))
    .find((file) => existsSync(file));

const firefoxProgram = find('firefox', 'firefox-esr');

export const webkit = {
  name: 'WebKit',
  missing:
    !(find('WebKitWebDriver') && find('Xvfb')) && 'needs WebKitWebDriver and Xvfb: install webkit2gtk-driver, xvfb',
  async prepare(home, stops) {
    // The toolbar would keep the window wider than a phone.
    writeFiles(home, { '.config/gtk-3.0/gtk.css': 'button, entry { min-width: 0; padding: 0 }' });
    // A screen that resets whenever it has no client may turn the browser away as it starts.
    const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp', '-noreset']);
    stops.push(() => screen.kill());
    const [display] = await once(createInterface(screen.stdout), 'line');
    return {
      program: 'WebKitWebDriver',
      env: { DISPLAY: `:${display}`, GDK_BACKEND: 'x11', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
      capabilities: {
        'webkitgtk:browserOptions': { args: ['--automation'] },
      },
    };
  },
};

export const firefox = {
  name: 'Firefox',
  missing: !(firefoxProgram && find('geckodriver')) && 'needs Firefox and geckodriver on the PATH',
  async prepare(profile) {
    // Firefox's own window is never as narrow as a phone.
    writeFiles(profile, {
      'chrome/userChrome.css': ':root { min-width: 0 !important } #navigator-toolbox { display: none }',
    });
    const prefs = {
      'toolkit.legacyUserProfileCustomizations.stylesheets': true,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'network.dns.disablePrefetch': true,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.trr.mode': 5,
      'dom.push.connection.enabled': false,
      'media.gmp-manager.updateEnabled': false,
    };
    return {
      program: 'geckodriver',
      args: [`--websocket-port=${await freePort()}`],
      // Without this, a released Firefox ignores the driver's order not to fetch its remote settings.
      env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
      capabilities: {
        'moz:firefoxOptions': { binary: firefoxProgram, args: ['-headless', '-profile', profile], prefs },
      },
    };
  },
};

/** A proxy that lets nothing through, so that neither a page nor the browser itself reaches another machine. */
async function startDeadEnd(refused) {
  const refuse = (request) => {
    refused.push(request.url);
    request.socket.destroy();
  };
  const server = createServer(refuse).on('connect', refuse).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

/** `refused` gathers the outside addresses that were asked for. */
export async function launch(engine) {
  const [stops, refused] = [[], []];
  async function close() {
    for (const stop of stops.splice(0).reverse()) await stop();
  }

  try {
    const deadEnd = await startDeadEnd(refused);
    stops.push(() => deadEnd.close());
    const address = `127.0.0.1:${deadEnd.address().port}`;
    const proxy = { proxyType: 'manual', httpProxy: address, sslProxy: address, noProxy: ['127.0.0.1', 'localhost'] };

    const home = tempDir();
    const { program, args = [], env, capabilities } = await engine.prepare(home, stops);
    const port = await freePort();
    const server = spawn(program, [...args, `--port=${port}`], {
      env: { ...process.env, HOME: home, ...env },
      stdio: 'ignore',
    });
    stops.push(() => server.kill());
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 30_000);

    // Not Selenium's Builder, which may download a driver or a browser.
    const driver = WebDriver.createSession(
      new Executor(new HttpClient(url)),
      new Capabilities({ ...capabilities, proxy, pageLoadStrategy: 'none' }),
    );
    // WebKit's driver waits for ever on a browser that has died.
    await driver.wait(driver.getSession(), 60_000, `${engine.name} did not start`);
    stops.push(() => driver.quit());
    return { driver, refused, close };
  } catch (failure) {
    await close();
    throw failure;
  }
}
