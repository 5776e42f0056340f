import path from 'node:path';
import type { ImageVariant } from '../../templates/kit/assets.ts';
import type { RenderedPage } from '../../templates/kit/site.ts';
import { filesUnder } from '../common/files.ts';
import { packageRoot } from '../common/package-root.ts';
import type { LoadedRecord } from '../content/record.ts';
import type { Picture } from '../images/measure.ts';
import type { Bundle } from './bundle/browser-code.ts';

/** One file of the site, before anything is written. */
export type Output = {
  /** From the site's root, such as `/about/index.html`. */
  path: string;
  /** The content file that it comes from, if any. */
  source?: string | undefined;
} & ({ body: string | Buffer; page?: RenderedPage } | { copyOf: string } | { picture: Picture; variant: ImageVariant });

/** The file that answers an address: `/about` is `/about/index.html`. */
export function fileOfRoute(routePath: string): string {
  if (routePath.endsWith('.html')) return routePath;
  return /^(\/[\w-]+)+$/.test(routePath) ? `${routePath}/index.html` : path.posix.join(routePath, 'index.html');
}

export function pageOutput(page: RenderedPage): Output {
  const { path, records } = page.route;
  return {
    path: fileOfRoute(path),
    source: records[0]?.source,
    page,
    get body() {
      return page.html;
    },
  };
}

function oncePerPath(outputs: Output[], key: (output: Output) => string): Output[] {
  return [...new Map(outputs.map((output) => [key(output), output])).values()];
}

/** Everything that needs no rendering: the bundle, the static files, and what the records on show use. */
export function assetOutputs(records: readonly LoadedRecord[], bundle: Bundle): Output[] {
  const staticFolder = path.join(packageRoot, 'templates/static');
  const isInFrench = records.some(({ entry }) => entry?.french);
  const images = records
    .flatMap((record) => record.pictures)
    .flatMap((picture) =>
      picture.image.variants.map((variant) => ({ path: variant.path, source: picture.file.path, picture, variant })),
    );
  const documents = records
    .flatMap((record) => record.documents)
    .map(({ file, download }) => ({ path: download.path, source: file.path, copyOf: file.absolute }));
  return [
    ...bundle.files.filter(({ language }) => language !== 'fr' || isInFrench),
    ...filesUnder(staticFolder).map((file) => ({ path: `/${file}`, copyOf: path.join(staticFolder, file) })),
    // An image's path stands for its bytes, so two that share one are the same. Two documents that do are a clash.
    ...oncePerPath(images, (output) => output.path),
    ...oncePerPath(documents, (output) => output.source ?? ''),
  ];
}
