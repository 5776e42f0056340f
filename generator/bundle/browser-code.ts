import path from 'node:path';
import type { BuildOptions } from 'esbuild';
import { filesUnder, writeAtomically } from '../files.ts';
import { packageRoot } from '../package-root.ts';
import { readIfFresh, stamped } from '../stamps.js';
import { inputsOf } from '../startup/node-code.ts';

/** The scripts, styles and fonts of the site. They depend on the source alone, never on the content. */
export interface Bundle {
  files: { path: string; body: Buffer }[];
  script: string;
  stylesheet: string;
  fonts: string[];
  /** Each island's own chunk, by its name. */
  islandScripts: Record<string, string>;
}

const SHELL = 'runtime/browser/shell.ts';
const FIRST_STYLESHEET = 'templates/styles/index.css';
const STYLED_FOLDERS = ['templates/components', 'templates/layout', 'templates/pages', 'runtime/islands'];

/** A component's styles sit beside it, and are found without being listed. */
function stylesheets(): string[] {
  const beside = STYLED_FOLDERS.flatMap((folder) =>
    filesUnder(path.join(packageRoot, folder)).map((file) => `${folder}/${file}`),
  );
  return [FIRST_STYLESHEET, ...beside.filter((file) => file.endsWith('.css'))];
}

export async function bundleBrowserCode(mode: 'development' | 'production'): Promise<Bundle & { inputs: string[] }> {
  const { build } = await import('esbuild');
  const shared = {
    absWorkingDir: packageRoot,
    outdir: 'assets',
    entryNames: 'site-[hash]',
    chunkNames: '[name]-[hash]',
    assetNames: '[name]-[hash]',
    bundle: true,
    minify: mode === 'production',
    sourcemap: mode === 'development' && 'inline',
    target: ['chrome111', 'firefox115', 'safari16.4'],
    metafile: true,
    write: false,
    logLevel: 'silent',
  } satisfies BuildOptions;
  const results = await Promise.all([
    build({
      ...shared,
      entryPoints: [SHELL],
      format: 'esm',
      splitting: true,
      jsx: 'automatic',
      define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
      // A library's stylesheet stays a file of its own, so that only the pages that use it load it.
      loader: { '.css': 'file' },
    }),
    build({
      ...shared,
      stdin: {
        contents: stylesheets()
          .map((file) => `@import "./${file}";`)
          .join('\n'),
        loader: 'css',
        resolveDir: packageRoot,
      },
      loader: { '.woff2': 'file', '.svg': 'file' },
    }),
  ]);

  const files = results.flatMap(({ outputFiles }) =>
    outputFiles.map((file) => ({ path: `/assets/${path.basename(file.path)}`, body: Buffer.from(file.contents) })),
  );
  const outputs = results.flatMap(({ metafile }) => Object.entries(metafile.outputs));
  const byEntry = new Map(outputs.map(([file, { entryPoint = '' }]) => [entryPoint, `/${file}`]));
  const islandScripts = [...byEntry].flatMap(([entry, file]) => {
    const [, name] = /^runtime\/islands\/([\w-]+)\.tsx$/.exec(entry) ?? [];
    return name ? [[name, file]] : [];
  });
  return {
    files,
    script: byEntry.get(SHELL) ?? '',
    stylesheet: byEntry.get('<stdin>') ?? '',
    fonts: files.map((file) => file.path).filter((file) => file.endsWith('.woff2')),
    islandScripts: Object.fromEntries(islandScripts),
    inputs: results.flatMap(({ metafile }) => inputsOf(metafile)).filter((file) => file !== '<stdin>'),
  };
}

interface SavedBundle extends Omit<Bundle, 'files'> {
  stylesheets: string;
  files: { path: string; base64: string }[];
}

/** The production bundle, made again only when one of its sources has changed. */
export async function cachedBundle(cacheDir: string): Promise<Bundle> {
  const cacheFile = path.join(cacheDir, 'bundle.json');
  const saved = readIfFresh(cacheFile, packageRoot) as SavedBundle | undefined;
  if (saved?.stylesheets === stylesheets().join()) {
    return { ...saved, files: saved.files.map(({ path, base64 }) => ({ path, body: Buffer.from(base64, 'base64') })) };
  }
  const beganAt = Date.now();
  const { inputs, ...bundle } = await bundleBrowserCode('production');
  const files = bundle.files.map(({ path, body }) => ({ path, base64: body.toString('base64') }));
  const toSave: SavedBundle = { ...bundle, files, stylesheets: stylesheets().join() };
  writeAtomically(cacheFile, stamped(toSave, packageRoot, ['generator/bundle/browser-code.ts', ...inputs], beganAt));
  return bundle;
}
