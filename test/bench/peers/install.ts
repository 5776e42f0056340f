import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { packageRoot } from '../../../generator/common/package-root.ts';

/** Outside the checkout, so that no peer finds this project's packages. It is kept from one run to the next. */
export const WORK = path.resolve(process.env.PEERS_DIR || path.join(tmpdir(), 'eacc-site-peers'));

/** No build uses the network, and extra certificates slow each start of Node. */
export const plainEnv = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export const peerEnv = {
  ...plainEnv,
  PATH: `${path.join(WORK, 'tools/bin')}${path.delimiter}${process.env.PATH}`,
  ASTRO_TELEMETRY_DISABLED: '1',
  ASTRO_DISABLE_UPDATE_CHECK: 'true',
  DO_NOT_TRACK: '1',
  WEBP_EFFORT: '2',
  HUGO_IMAGING_WEBP_METHOD: '2',
};

const succeeds = (command, ...args) => spawnSync(command, args, { env: peerEnv }).status === 0;
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env: { ...process.env, PATH: peerEnv.PATH }, stdio: ['ignore', 2, 2] });

export function installPeers() {
  if (!succeeds('time', '-f', '%M', 'true'))
    throw new Error('This needs GNU time, which is the Debian package "time".');
  cpSync(path.join(packageRoot, 'test/bench/peers/sites'), WORK, { recursive: true });
  const missing = [
    !succeeds('node', '-e', 'process.exit(parseInt(process.versions.node) >= 24 ? 0 : 1)') && 'nodejs=24',
    !succeeds('hugo', 'version') && 'hugo=0.162',
  ].filter(Boolean);
  if (missing.length > 0) {
    if (!succeeds('micromamba', '--version'))
      throw new Error(`Put ${missing.join(' and ')} on the PATH, or install micromamba.`);
    const tools = path.join(WORK, 'tools');
    run(
      WORK,
      'micromamba',
      existsSync(tools) ? 'install' : 'create',
      '-yq',
      '-p',
      tools,
      '-c',
      'conda-forge',
      ...missing,
    );
  }
  for (const peer of ['astro', 'eleventy']) run(path.join(WORK, peer), 'npm', 'install', '--no-audit', '--no-fund');
}
