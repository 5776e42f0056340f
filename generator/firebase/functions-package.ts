import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { build } from 'esbuild';
import { FONT_PACKAGES } from '../../runtime/server/billing/fonts.ts';
import type { Deployment } from '../../runtime/server/firebase/deployment.ts';
import { packageRoot } from '../common/package-root.ts';

const NODE_VERSION = '24';

function packageName(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}

/** Only the packages that the code imports, at this project's versions. */
function manifest(imports: string[]): object {
  const project = JSON.parse(readFileSync(path.join(packageRoot, 'package.json'), 'utf8'));
  const versions: Record<string, string> = { ...project.devDependencies, ...project.dependencies };
  const names = imports.filter((specifier) => !isBuiltin(specifier)).map(packageName);
  return {
    name: 'eacc-site-functions',
    private: true,
    type: 'module',
    main: 'index.js',
    engines: { node: NODE_VERSION },
    dependencies: Object.fromEntries(names.sort().map((name) => [name, versions[name]])),
  };
}

/** The form server as one JavaScript file, and the package.json that goes with it. */
export async function functionsPackage(deployment: Deployment): Promise<{ code: string; manifest: object }> {
  const contents = `import { cloudFunctions } from './runtime/server/firebase/functions.ts';
    export const { forms, retryMail, eraseOld } = cloudFunctions(${JSON.stringify(deployment)});`;
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: packageRoot },
    absWorkingDir: packageRoot,
    bundle: true,
    packages: 'external',
    platform: 'node',
    target: `node${NODE_VERSION}`,
    format: 'esm',
    jsx: 'automatic',
    metafile: true,
    write: false,
  });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports.map((entry) => entry.path));
  return { code: outputFiles.map(({ text }) => text).join(''), manifest: manifest([...imports, ...FONT_PACKAGES]) };
}
