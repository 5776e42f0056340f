import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';
import type { Site } from '../../templates/kit/site.ts';
import { packageRoot } from '../package-root.ts';
import { nodeCode } from '../startup/node-code.ts';

/** The templates as they are on disk now. They run outside Node's module cache, which never forgets a version. */
export async function loadSite(): Promise<Site> {
  const entry = path.join(packageRoot, 'templates/site.tsx');
  const { outputFiles } = await build({
    ...nodeCode,
    entryPoints: [entry],
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(entry).href) },
  });
  const module = { exports: {} };
  const run = compileFunction(outputFiles[0]?.text ?? '', ['module', 'exports', 'require'], { filename: 'templates' });
  run(module, module.exports, createRequire(entry));
  return (module.exports as { site: Site }).site;
}
