import { posix } from 'node:path';
import { slugify } from '../../runtime/shared/text/fold.ts';
import type { Collection } from '../../templates/kit/collection.ts';
import { remembered } from '../../templates/kit/remembered.ts';
import { bytesOf, type ContentFile, pathKey } from './tree.ts';

/** A file that holds a record, and what its place says about it. */
export interface RecordFile {
  file: ContentFile;
  slug: string;
  group: string;
  /** The `.fr` file beside it. */
  overlay?: ContentFile | undefined;
}

/** A record's key while its file gives none: its path in its collection, with no ending. */
export function defaultKey({ slug, group }: Pick<RecordFile, 'slug' | 'group'>): string {
  return group ? `${group}/${slug}` : slug;
}

/** Where a collection's record sits, such as `galleries/NAME/gallery.yaml`. */
export function recordPath({ path, layout, recordFile }: Collection, name: string, group?: string): string {
  if (layout === 'single') return `${path}.yaml`;
  const folder = group ? `${path}/${group}` : path;
  if (layout === 'folder') return `${folder}/${name}/${recordFile}.yaml`;
  return `${folder}/${name}.${layout === 'markdown' ? 'md' : 'yaml'}`;
}

function patternOf({ path, layout, recordFile, groups }: Collection): RegExp {
  const folder = groups ? `${path}/(?<group>${groups.join('|')})` : path;
  const patterns = {
    single: `(?<name>${path})\\.ya?ml`,
    yaml: `${folder}/(?<name>[^/]+)\\.ya?ml`,
    markdown: `${folder}/(?<name>[^/]+)\\.(?:md|markdown)`,
    folder: `${folder}/(?<name>[^/]+)/${recordFile}\\.ya?ml`,
  };
  return new RegExp(`^${patterns[layout]}$`, 'i');
}

/** As people save it: `about.fr.md`, `about.FR.md`, `about.fr-CA.md`. */
const FRENCH_MARK = /\.fr(?:[-_]ca)?(?=\.(?:ya?ml|md|markdown)$)/i;

/** The file that `file` would translate, going by its name. */
export function originalPathOf(file: string): string | undefined {
  return FRENCH_MARK.test(file) ? file.replace(FRENCH_MARK, '') : undefined;
}

export function stemOf(file: string): string {
  return pathKey(file).replace(/\.\w+$/, '');
}

/** Whether, going by their names, `file` is the `.fr` file of `record`. */
export function isOverlayOf(record: string, file: string): boolean {
  const original = originalPathOf(file);
  return original !== undefined && stemOf(original) === stemOf(record);
}

/** Where a record's translation is written. */
export function overlayPathOf(file: string): string {
  return file.replace(/(?=\.\w+$)/, '.fr');
}

/** A file that says its own language is a record of its own, whatever its name. */
export function statesItsLanguage(bytes: Buffer | undefined): boolean {
  return /^lang *:/im.test(bytes?.toString() ?? '');
}

/** By the first folder's name, or else the file's without its endings. Each collection looks through only its own. */
const byTopName = remembered((files: readonly ContentFile[]): Map<string, ContentFile[]> => {
  const groups = new Map<string, ContentFile[]>();
  for (const file of files) {
    const name = file.path.slice(0, file.path.search(/[./]|$/)).toLowerCase();
    groups.get(name)?.push(file) ?? groups.set(name, [file]);
  }
  return groups;
});

/** What a file is to a collection. It is remembered, because telling may mean opening the file. */
const roleIn = remembered((collection: Collection) => {
  const pattern = patternOf(collection);
  return remembered((file: ContentFile): { own?: RecordFile | undefined; translated?: RecordFile } => {
    function placeOf(path = ''): RecordFile | undefined {
      const { name, group = '' } = pattern.exec(path)?.groups ?? {};
      return name ? { file, slug: slugify(name), group: group.toLowerCase() } : undefined;
    }
    const [own, translated] = [placeOf(file.path), placeOf(originalPathOf(file.path))];
    return translated && !(own && file.absolute && statesItsLanguage(bytesOf(file))) ? { translated } : { own };
  });
});

/** `orphans` are `.fr` files with no original, or with one that another `.fr` file translates already. */
export function findRecordFiles(
  collection: Collection,
  files: readonly ContentFile[],
): { records: RecordFile[]; orphans: RecordFile[] } {
  const roleOf = roleIn(collection);
  const [records, overlays, orphans] = [[], [], []] as [RecordFile[], RecordFile[], RecordFile[]];
  for (const file of byTopName(files).get(collection.path) ?? []) {
    const { own, translated } = roleOf(file);
    if (translated) overlays.push(translated);
    else if (own) records.push({ ...own });
  }
  const byKey = new Map(overlays.length > 0 ? records.map((record) => [defaultKey(record), record]) : []);
  for (const overlay of overlays) {
    const record = byKey.get(defaultKey(overlay));
    if (record && !record.overlay) record.overlay = overlay.file;
    else orphans.push({ ...overlay, overlay: record?.overlay });
  }
  return { records, orphans };
}

/** On a site in English alone, a `.fr` file with no original is a record like any other. */
export function recordFilesOf(
  collection: Collection,
  files: readonly ContentFile[],
  isBilingual = false,
): RecordFile[] {
  const { records, orphans } = findRecordFiles(collection, files);
  const alone = isBilingual
    ? []
    : orphans.filter(({ file, overlay }) => !overlay && patternOf(collection).test(file.path));
  return [...records, ...alone.map((orphan) => ({ ...orphan, slug: slugify(posix.parse(orphan.file.path).name) }))];
}
