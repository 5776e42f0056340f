import type { ReactNode } from 'react';
import { LANGUAGES } from '../collections/language.ts';
import { usePage } from '../page-context.ts';

/** For the `lang` of the site's own words, which stay English on a French page. A screen reader changes voice by it. */
export function useEnglishMark(): string | undefined {
  return usePage().route.lang === 'fr' ? LANGUAGES.en.tag : undefined;
}

/** For the `lang` of a record's own words, among the site's English ones. */
export function languageMark({ lang }: { lang?: string | undefined }): string | undefined {
  return lang === 'fr' ? LANGUAGES.fr.tag : undefined;
}

export function TranslationLink(): ReactNode {
  const { route, url } = usePage();
  if (!route.translation) return null;
  const { tag, ownName } = LANGUAGES[route.lang === 'fr' ? 'en' : 'fr'];
  return (
    <p className="no-print">
      <a href={url(route.translation)} lang={tag} hrefLang={tag} className="button button-secondary">
        {ownName}
      </a>
    </p>
  );
}
