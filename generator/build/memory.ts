// What one build leaves for the next, in this process or on disk for a new one. All of it is checked against the files
// before it is used, so the result is the same with a memory that is old, damaged or missing.
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Route, Site } from '../../templates/kit/site.ts';
import { readEntry, saveEntry } from '../common/cache.ts';
import { hashOf } from '../common/files.ts';
import { restoreContent, type SavedContent, savedContent } from '../content/saved.ts';
import type { PlanMemory } from './plan.ts';
import { byName } from './render/reuse.ts';
import type { WriteMemory } from './write/site.ts';

export interface BuildMemory extends PlanMemory, WriteMemory {}

interface Saved extends Pick<BuildMemory, 'rendered' | 'live' | 'pdfs'> {
  loaded: SavedContent | undefined;
}

export interface Whose {
  /** Stands for the generator, the templates and their packages. The compiled program knows its own. */
  program?: string | undefined;
  contentDir: string;
  outDir: string;
  cacheDir: string;
}

function fileOf({ program = process.env.PROGRAM_VERSION, contentDir, outDir, cacheDir }: Whose): string | undefined {
  // Node's version decides how names are sorted and prices are written.
  const whose = [program, process.version, contentDir, outDir].join('\n');
  return program && path.join(cacheDir, 'memory', `${hashOf(whose)}.v8`);
}

/** A route's page with its components by name. Records are left as they are, so that each is saved once. */
function withNames(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withNames);
  if (typeof value === 'function' || typeof value === 'symbol') return byName(value) === value ? '\0' : byName(value);
  if (typeof value !== 'object' || !value || 'slug' in value) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, withNames(inner)]));
}

export function saveMemory(whose: Whose, { loaded, rendered, live, pdfs }: BuildMemory): void {
  const file = fileOf(whose);
  if (!file) return;
  const pages = [...(rendered?.pages ?? [])].map(([address, page]) => {
    const route = { ...page.route, page: withNames(page.route.page) } as Route;
    return [address, { ...page, route, html: undefined }] as const;
  });
  const saved: Saved = {
    loaded: loaded && savedContent(loaded),
    ...(rendered && { rendered: { ...rendered, pages: new Map(pages) } }),
    ...(live && { live }),
    ...(pdfs && { pdfs: { ...pdfs, shards: new Map() } }),
  };
  saveEntry(file, serialize(saved));
}

export function loadMemory(whose: Whose, site: Site): BuildMemory {
  const file = fileOf(whose);
  const bytes = file && readEntry(file);
  if (!bytes) return {};
  const { loaded, ...memory }: Saved = deserialize(bytes);
  return { ...memory, ...(loaded && { loaded: restoreContent(loaded, site.collections) }) };
}
