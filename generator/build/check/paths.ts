// Two outputs at one path would leave one of them silently missing.

import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import type { Route, Site } from '../../../templates/kit/site.ts';
import { error, type Problem, warning } from '../../common/problems.ts';
import { isDocumentName } from '../../content/documents.ts';
import { recordPath } from '../../content/layout.ts';
import type { LoadedRecord } from '../../content/record.ts';
import { fileOfRoute, type Output } from '../outputs.ts';

type Placed = Pick<Output, 'path' | 'source'>;

const THE_SITE = 'a part of the site itself';

function addressOfFile(file: string): string {
  return path.posix.basename(file) === 'index.html' ? path.posix.dirname(file) : file;
}

function foldersAbove(file: string): string[] {
  return Array.from(file.matchAll(/(?<=.)\//g), ({ index }) => file.slice(0, index));
}

/** Ignores letter case, as many disks do. One name cannot be both a file and a folder. */
function placeTaker(): (output: Placed) => Placed | undefined {
  const [files, folders] = [new Map<string, Placed>(), new Map<string, Placed>()];
  return (output) => {
    const key = output.path.toLowerCase();
    const above = foldersAbove(key);
    const other = files.get(key) ?? folders.get(key) ?? above.map((folder) => files.get(folder)).find(Boolean);
    if (other) return other;
    files.set(key, output);
    for (const folder of above) folders.set(folder, output);
    return undefined;
  };
}

export function findPathClashes(
  outputs: readonly Placed[],
  routes: readonly Route[],
  records: readonly LoadedRecord[],
): Problem[] {
  const take = placeTaker();
  // Old addresses go last, so that it is they that are refused.
  const redirects = routes.filter(({ typedAt }) => typedAt);
  const placeOf = (route: Route): Placed => ({ path: fileOfRoute(route.path), source: route.records[0]?.source });
  const passedOver = new Map<string, number>();
  const keyOf = ({ path, source }: Placed): string => `${path}\n${source}`;
  for (const key of redirects.map(placeOf).map(keyOf)) passedOver.set(key, (passedOver.get(key) ?? 0) + 1);

  const clashes = outputs.flatMap((output) => {
    const left = passedOver.get(keyOf(output));
    if (left) passedOver.set(keyOf(output), left - 1);
    const other = !left && take(output);
    if (!other) return [];
    const [file = '', twin = THE_SITE] = [output.source, other.source].filter(Boolean);
    const message = `This and ${twin} would both be published at ${addressOfFile(output.path)}.`;
    return [error({ file }, { message, hint: 'Rename one of the two.' })];
  });

  const earlierRedirects = new Set<Placed>();
  const hiding = redirects.flatMap((route) => {
    const place = placeOf(route);
    const other = take(place);
    earlierRedirects.add(place);
    if (!other) return [];
    const [file, typedAt] = [place.source ?? '', route.typedAt ?? ''];
    const line = records.find((record) => record.file.path === file)?.lineOf(typedAt);
    const taken = addressOfFile(other.path);
    const fault = earlierRedirects.has(other)
      ? { message: `${taken} is already an old address in ${other.source}.`, hint: 'Delete one of the two.' }
      : {
          message: `A redirect from ${route.path} would hide ${taken}, which is ${other.source ?? THE_SITE}.`,
          hint: 'Delete this old address. If the page or file is to go, remove that as well.',
        };
    return [
      error({ file, line, field: typedAt.split('.').findLast((part) => !/^\d/.test(part)), path: typedAt }, fault),
    ];
  });
  return [...clashes, ...hiding];
}

// People have saved and cited what the last build published.

/** Their names are hashes, and there are thousands of them. */
const UNCITED = /^\/(\..*\/|(assets|images)\/)/;

/** The files of a built site that could be cited, from its root. */
export function filesPublishedIn(outDir: string, folder = ''): string[] {
  if (!existsSync(outDir) || UNCITED.test(`${folder}/`)) return [];
  return readdirSync(path.join(outDir, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesPublishedIn(outDir, `${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
  );
}

/** A warning for each page or document among the files of the build `before` that the new one has nothing for. */
export function warnOfGoneAddresses(site: Site, before: Iterable<string>, now: readonly { path: string }[]): Problem[] {
  const kept = new Set(now.map((output) => output.path));
  const file = site.redirects ? recordPath(site.redirects, '') : '';
  return [...before]
    .filter((old) => !kept.has(old) && !UNCITED.test(old) && (old.endsWith('.html') || isDocumentName(old)))
    .map(addressOfFile)
    .filter((address) => !kept.has(address) && !kept.has(fileOfRoute(`${address}/`)))
    .map((address) =>
      warning(
        { file },
        {
          message: `"${address}" was on the site until now, and is gone, so links to it will lead nowhere.`,
          hint: 'If it has moved or been replaced, list it in this file under "redirects:", as in:\n- { from: /old-address, to: /new-address }',
          formHint: 'If it has moved or been replaced, add it under Redirects.',
        },
      ),
    );
}
