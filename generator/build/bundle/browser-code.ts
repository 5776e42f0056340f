import { readFileSync } from 'node:fs';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import type { BuildOptions, BuildResult, Plugin } from 'esbuild';
import type { Language } from '../../../runtime/shared/text/language.ts';
import { readEntry, saveEntry } from '../../common/cache.ts';
import { filesUnder, writeAtomically } from '../../common/files.ts';
import { packageRoot } from '../../common/package-root.ts';
import { readIfFresh, stamped } from '../../common/stamps.js';
import { inputsOf } from '../../startup/node-code.ts';

/** The scripts, styles and fonts of the site. They depend on the source alone, never on the content. */
export interface Bundle {
  /** `language` is set on a file that no English page loads. */
  files: { path: string; body: Buffer; language?: Language | undefined }[];
  stylesheet: string;
  fonts: string[];
  /** The shell script, and each island's own chunk by its name. */
  scripts: Record<Language, { shell: string; islands: Record<string, string> }>;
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

/** Each catalogue ends with `{ en, fr }`. Left with one of the two, the other's words are unused and so dropped. */
function wordsInOnly(language: Language): Plugin {
  return {
    name: 'one-language',
    setup: ({ onLoad }) =>
      onLoad({ filter: /runtime[\\/]words[\\/]/ }, ({ path: file }) => ({
        contents: readFileSync(file, 'utf8').replace('= { en, fr };', `= { ${language} };`),
        loader: file.endsWith('x') ? 'tsx' : 'ts',
      })),
  };
}

type Built = BuildResult<{ metafile: true; write: false }>;

function entriesOf({ metafile }: Built): Map<string, string> {
  return new Map(Object.entries(metafile.outputs).map(([file, { entryPoint = '' }]) => [entryPoint, `/${file}`]));
}

function scriptsOf(built: Built): Bundle['scripts'][Language] {
  const entries = entriesOf(built);
  const islands = [...entries].flatMap(([entry, file]) => {
    const [, name] = /^runtime\/islands\/([\w-]+)\.tsx$/.exec(entry) ?? [];
    return name ? [[name, file]] : [];
  });
  return { shell: entries.get(SHELL) ?? '', islands: Object.fromEntries(islands) };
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
  const scriptsIn = (language: Language): Promise<Built> =>
    build({
      ...shared,
      plugins: [wordsInOnly(language)],
      entryPoints: [SHELL],
      format: 'esm',
      splitting: true,
      jsx: 'automatic',
      define: { 'process.env.NODE_ENV': JSON.stringify(mode), BUNDLE_LANGUAGE: JSON.stringify(language) },
      // A library's stylesheet stays a file of its own, so that only the pages that use it load it.
      loader: { '.css': 'file' },
    });
  const results = await Promise.all([
    scriptsIn('fr'),
    scriptsIn('en'),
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

  const [french, english, styles] = results;
  const made = results.flatMap((built) =>
    built.outputFiles.map((file) => ({
      path: `/assets/${path.basename(file.path)}`,
      body: Buffer.from(file.contents),
      language: built === french ? ('fr' as const) : undefined,
    })),
  );
  // A chunk with no words in it, such as React's, comes out the same for both, and the later one stays.
  const files = [...new Map(made.map((file) => [file.path, file])).values()];
  return {
    files,
    scripts: { en: scriptsOf(english), fr: scriptsOf(french) },
    stylesheet: entriesOf(styles).get('<stdin>') ?? '',
    fonts: files.map((file) => file.path).filter((file) => file.endsWith('.woff2')),
    inputs: results.flatMap(({ metafile }) => inputsOf(metafile)).filter((file) => file !== '<stdin>'),
  };
}

/** The production bundle, made again only when one of its sources has changed. */
export async function cachedBundle(cacheDir: string): Promise<Bundle> {
  const [entry, stampFile] = [path.join(cacheDir, 'bundle.v8'), path.join(cacheDir, 'bundle.json')];
  const versionOf = (bytes: Buffer): string => [crc32(bytes), process.version, ...stylesheets()].join();
  const saved = readEntry(entry);
  if (saved && readIfFresh(stampFile, packageRoot) === versionOf(saved)) return deserialize(saved);
  const beganAt = Date.now();
  const { inputs, ...bundle } = await bundleBrowserCode('production');
  const bytes = serialize(bundle);
  saveEntry(entry, bytes);
  const sources = new Set(['generator/build/bundle/browser-code.ts', ...inputs]);
  writeAtomically(stampFile, stamped(versionOf(bytes), packageRoot, [...sources], beganAt));
  return bundle;
}
