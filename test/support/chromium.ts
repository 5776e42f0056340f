import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

// The headless shell is the same engine with no toolbar, and opens a page in half the time.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-gpu',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
];

function findChromium() {
  const onPath = (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => NAMES.map((name) => path.join(folder, name)));
  return [process.env.CHROME_PATH, ...onPath, ...USUAL_PLACES, chromium.executablePath()].find(
    (file) => file && existsSync(file),
  );
}

/** Installs Debian's Chromium where that is possible unasked, and Playwright's own build anywhere else. */
export function ensureChromium() {
  const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const installers = [
    isDebianRoot &&
      'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium-headless-shell',
    'npx playwright-core install --no-shell chromium',
  ].filter(Boolean);
  for (const command of installers) {
    if (findChromium()) return;
    console.error(`No Chrome or Chromium was found. Running: ${command}`);
    spawnSync(command, { shell: true, stdio: 'inherit' });
  }
  if (!findChromium())
    throw new Error('Chromium could not be installed. Install Chrome, or set CHROME_PATH to its program.');
}

export function launchChromium(flags = []) {
  return chromium.launch({ executablePath: findChromium(), args: [...QUIET_FLAGS, ...flags] });
}
