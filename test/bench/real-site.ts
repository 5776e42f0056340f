import { cpSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '../../generator/package-root.ts';
import { runCli, startCli } from '../support/cli.ts';
import { tempDir } from '../support/temp.ts';

/** A copy of `content/`, since the frozen fixture's pictures weigh next to nothing. */
export function copyOfContent() {
  const contentDir = path.join(tempDir(), 'content');
  cpSync(path.join(packageRoot, 'content'), contentDir, { recursive: true });
  return contentDir;
}

/** Runs `work` with the address of a server command, and stops the server afterwards. */
export async function withServer(args, cwd, work) {
  const server = startCli([...args, '--port', '0'], { cwd });
  try {
    const [url] = await server.waitFor(/http:\/\/\S+\/(?=\s)/);
    return await work(url);
  } finally {
    server.child.kill();
    await server.finished;
  }
}

export async function withRealSite(work) {
  const cwd = path.dirname(copyOfContent());
  const { status, stderr } = await runCli(['build', '--cache', path.join(packageRoot, '.cache')], { cwd });
  if (status !== 0) throw new Error(stderr);
  return withServer(['serve'], cwd, work);
}

export const SAMPLE_PAGES = {
  home: '',
  'member list': 'members/pre-qualified-contractors',
  '76-photo gallery': 'photos/2019-eacc-golf-tournament',
  form: 'contact-us',
};
