import { type Language, wordsIn } from '../runtime/shared/text/language.ts';
import { type FormRecord, formPath } from './collections/forms.ts';
import type { Content } from './collections/index.ts';
import type { Route } from './kit/site.ts';
import { AttachedForm, ContentFormPage } from './pages/forms/FormPages.tsx';
import { formPageWords } from './words/forms.tsx';

export function formRoutes({ forms, settings }: Content, language: Language): Route[] {
  const words = wordsIn(language, formPageWords);
  return forms.map((record) => ({
    path: formPath(record),
    title: words.pageTitle(record.title),
    description: words.pageDescription(record.title, settings.name),
    page: <ContentFormPage record={record} />,
    records: [record],
    unlisted: true,
  }));
}

/** The form that a page's own record names. One that is off the site, such as a draft, is left out. */
function formOn({ forms }: Content, { records: [own] }: Route): FormRecord | undefined {
  return own && 'form' in own ? forms.find(({ slug }) => slug === own.form) : undefined;
}

/** Whatever its template, a page ends with its form. */
export function withForm(content: Content, route: Route): Route {
  const record = formOn(content, route);
  if (!record) return route;
  const page = (
    <>
      {route.page}
      <AttachedForm record={record} />
    </>
  );
  return { ...route, page, records: [...route.records, record] };
}
