// The content as each language has it.

import type { Language } from '../runtime/shared/text/language.ts';
import { type Content, collections } from './collections/index.ts';
import { type Translatable, twinOf } from './collections/language.ts';
import { languagesOf } from './collections/settings.ts';
import type { Collection, RecordFacts } from './kit/collection.ts';
import { remembered } from './kit/remembered.ts';
import { isRichText } from './kit/rich-text.ts';

/** What a twin has of its own. The rest comes from its original, as with an overlay. */
const TWIN_FIELDS = ['title', 'subtitle', 'description', 'summary', 'body', 'image', 'imageAlt'];

/** The twin's words stand wherever an overlay gives none. */
function withTwin(original: Translatable, twin: Translatable): Translatable {
  const [english, french]: Record<string, unknown>[] = [{ ...original }, { ...twin }];
  const values = { ...original.french?.values };
  const replaced = TWIN_FIELDS.filter((name) => {
    const [given, now] = [french?.[name], values[name]];
    if (!given || (isRichText(given) && given.nodes.length === 0)) return false;
    return now === english?.[name] || (isRichText(now) && now.lang);
  });
  for (const name of replaced) values[name] = french?.[name];
  const untranslated = original.french?.untranslated.filter(
    (text) => !replaced.some((name) => english?.[name] === text),
  );
  return { ...original, translation: undefined, twin, french: { values, untranslated: untranslated ?? [] } };
}

/** A French twin becomes its original's French version. A record in French alone has no English to mark. */
function withoutTwins<Item extends Translatable>(all: Item[]): Item[] {
  return all.flatMap((record) => {
    const twin = twinOf(record, all);
    if (record.lang === 'fr') return twin ? [] : [{ ...record, french: undefined }];
    return [twin ? (withTwin(record, twin) as Item) : record];
  });
}

const recordInFrench = remembered((record: RecordFacts): RecordFacts => ({ ...record, ...record.french?.values }));

const listInFrench = remembered(({ compare }: Collection) =>
  remembered((held: RecordFacts[]) => (compare ? held.map(recordInFrench).sort(compare) : held.map(recordInFrench))),
);

function contentInFrench(content: Content): Content {
  const translated = Object.entries(content).map(([name, held]) => [
    name,
    Array.isArray(held)
      ? listInFrench(collections[name as keyof Content] as Collection)(held)
      : held && recordInFrench(held),
  ]);
  return Object.fromEntries(translated);
}

const joined = remembered((all: Translatable[]) => withoutTwins(all)) as typeof withoutTwins;

const inBothLanguages = remembered((content: Content): [Language, Content][] => {
  const english = { ...content, pages: joined(content.pages), news: joined(content.news) };
  return [
    ['en', english],
    ['fr', contentInFrench(english)],
  ];
});

export function inLanguages(content: Content): [Language, Content][] {
  return languagesOf(content.settings).includes('fr') ? inBothLanguages(content) : [['en', content]];
}
