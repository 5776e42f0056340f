import type { Content } from '../../collections/index.ts';
import { isOpen } from '../../collections/jobs.ts';
import { pagePath } from '../../collections/pages.ts';
import type { Download, RichNode } from '../../kit/assets.ts';
import type { RecordFacts } from '../../kit/collection.ts';
import { remembered } from '../../kit/remembered.ts';
import { plainText } from '../../kit/rich-text.ts';
import { inLanguages } from '../../languages.ts';

/** A PDF that a record links to, under the words of its link. */
export interface Attachment {
  file: Download;
  title: string;
  /** Set when it is linked from untranslated text. */
  lang: 'en' | undefined;
}

/** Every PDF anywhere in a record's fields or text, with the nearest words that name it. */
function pdfsIn(value: unknown, title = '', within?: 'en'): Attachment[] {
  if (typeof value !== 'object' || value === null || 'variants' in value) return [];
  const fields = value as Partial<Download & { kind: string; children: RichNode[]; title: string; label: string }>;
  if (fields.type === 'PDF') return [{ file: value as Download, title, lang: within }];
  const name = fields.kind === 'download' ? plainText(fields.children ?? []) : (fields.title ?? fields.label);
  // Neither its translation nor the records that name it are its own.
  return Object.values({ ...value, french: null, twin: null, namedBy: null }).flatMap((inner) =>
    pdfsIn(inner, name || title, fields.lang ?? within),
  );
}

const linkedFrom = remembered((record: RecordFacts) => pdfsIn(record).map((pdf) => ({ ...pdf, record })));

interface SearchedPdfs {
  /** By the shard that they are indexed in. Minutes are added most often, and guidelines are the longest. */
  shards: Record<'guidelines' | 'documents' | 'minutes', Download[]>;
  /** Those of `shards` that no guideline, document or minutes record stands for. */
  attachments: Attachment[];
}

export function searchedPdfs(content: Content, today: string): SearchedPdfs {
  const { guidelines, documents, minutes, jobs } = content;
  const radonQuestions = pagePath(content.pages, 'radon-101') ? content.radonQuestions : [];
  const records = Object.values({
    ...content,
    radonQuestions,
    jobs: jobs.filter((job) => isOpen(job, today)),
  }).flat() as (RecordFacts | undefined)[];
  const linked = records.flatMap((record) => (record ? linkedFrom(record) : []));
  // These stay out even where another record links to them.
  const seen = new Set([
    ...linked.filter(({ record }) => record.search === false).map(({ file }) => file.path),
    ...guidelines.flatMap(({ editions }) => editions.map(({ pdf }) => pdf.path)),
  ]);
  function isNew(file: Download | undefined): file is Download {
    return file?.type === 'PDF' && !seen.has(file.path) && Boolean(seen.add(file.path));
  }
  const own = {
    guidelines: guidelines.map(({ pdf }) => pdf).filter(isNew),
    documents: documents.map(({ file }) => file).filter(isNew),
    minutes: minutes.map(({ pdf }) => pdf).filter(isNew),
  };
  const attachments = linked.filter(({ file }) => isNew(file));
  return { shards: { ...own, documents: [...own.documents, ...attachments.map(({ file }) => file)] }, attachments };
}

/** What only a translation has is in a shard named for its language, which no other language's search opens. */
export function pdfShards(content: Content, today: string): Record<string, Download[]> {
  const [english, french] = inLanguages(content).map(([, each]) => searchedPdfs(each, today).shards);
  const shared = new Set(Object.values(english ?? {}).flatMap((files) => files.map(({ source }) => source)));
  return {
    ...english,
    fr: Object.values(french ?? {})
      .flat()
      .filter(({ source }) => !shared.has(source)),
  };
}
