// Loading the source through tsx would cost every test process a second or two.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, transform } from 'esbuild';
import { packageRoot } from '../../generator/common/package-root.ts';
import { nodeCode } from '../../generator/startup/node-code.ts';

/** Files find their neighbours by their own address, which is not that of the compiled file. */
const keepOwnUrl = {
  name: 'keep-own-url',
  setup: (builder) =>
    builder.onLoad({ filter: /\.ts$/ }, async ({ path: file }) => {
      const source = readFileSync(file, 'utf8');
      if (!source.includes('import.meta.url')) return undefined;
      const define = { 'import.meta.url': JSON.stringify(pathToFileURL(file).href) };
      const { code } = await transform(source, { loader: 'ts', define, sourcefile: file, sourcemap: 'inline' });
      return { contents: code };
    }),
};

/** Resolves to one script for each list of test files, by its path from the package's root. They go when this process ends. */
export async function compileTests(batches) {
  const outdir = `.cache/compiled-tests-${process.pid}`;
  process.on('exit', () => rmSync(path.join(packageRoot, outdir), { recursive: true, force: true }));
  await build({
    ...nodeCode,
    entryPoints: ['test/support/batch.ts', ...batches.flat()],
    outbase: 'test',
    outdir,
    format: 'esm',
    splitting: true,
    supported: {},
    banner: { js: `const require = process.getBuiltinModule('module').createRequire(import.meta.url);` },
    plugins: [...nodeCode.plugins, keepOwnUrl],
    sourcemap: true,
    sourcesContent: false,
    logLevel: 'error',
    write: true,
  });
  return batches.map((files, index) => {
    // Node starts them in the order of their names.
    const script = `${outdir}/batch-${String(index + 1).padStart(3, '0')}.js`;
    const imports = files.map((file) => `'${file}': () => import('${file.replace(/^test(.*)\.ts$/, '.$1.js')}')`);
    const code = `import { runBatch } from './support/batch.js';\nawait runBatch({ ${imports.join(', ')} });\n`;
    writeFileSync(path.join(packageRoot, script), code);
    return script;
  });
}
