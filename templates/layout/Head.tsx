import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../../runtime/islands/language.ts';
import { LANGUAGE_TAGS } from '../../runtime/shared/text/language.ts';
import { NEWS_FEED_PATH } from '../collections/news.ts';
import { JsonLd, postalAddress, sharePicture, theAssociation } from '../components/JsonLd.tsx';
import { pageLanguage } from '../components/languages.tsx';
import { absoluteUrl, type Page, usePage } from '../page-context.ts';
import { openingWords } from '../pages/blocks/split-text.ts';
import { layoutWords } from '../words/layout.tsx';

function organisation(page: Page): object {
  const { shortName, description, contact, logo } = page.content.settings;
  return {
    ...theAssociation(page),
    alternateName: shortName,
    description,
    logo: absoluteUrl(page, logo?.largest.path ?? '/apple-touch-icon.png'),
    telephone: contact.phone,
    email: contact.email,
    address: { ...postalAddress(contact), addressCountry: 'CA' },
    sameAs: contact.social.map((link) => link.to),
  };
}

function SocialPreview({ address }: { address: string | undefined }): ReactElement {
  const page = usePage();
  const { route, content } = page;
  const image = sharePicture(page);
  return (
    <>
      <meta property="og:type" content="website" />
      <meta property="og:locale" content={LANGUAGE_TAGS[pageLanguage(page)].replace('-', '_')} />
      <meta property="og:site_name" content={content.settings.name} />
      <meta property="og:title" content={route.title} />
      <meta property="og:description" content={route.description} />
      {address && <meta property="og:url" content={address} />}
      <meta property="og:image" content={image.url} />
      <meta property="og:image:width" content={String(image.width)} />
      <meta property="og:image:height" content={String(image.height)} />
      <meta property="og:image:alt" content={route.image ? route.title : content.settings.name} />
      <meta name="twitter:card" content="summary_large_image" />
    </>
  );
}

/** Search engines take two pages for twins only when each names both. */
function Translations(): ReactNode {
  const page = usePage();
  const { path, lang, translation, writtenIn = [], unlisted } = page.route;
  if (!translation && (writtenIn.length < 2 || unlisted)) return null;
  const twin = translation ?? path;
  const [english, french] = lang === 'fr' ? [twin, path] : [path, twin];
  return (
    <>
      <link rel="alternate" hrefLang={LANGUAGE_TAGS.en} href={absoluteUrl(page, english, 'en')} />
      <link rel="alternate" hrefLang={LANGUAGE_TAGS.fr} href={absoluteUrl(page, french, translation ? 'en' : 'fr')} />
    </>
  );
}

/** For a title or a description that opens with untranslated words. Neither can be marked in part. */
function englishMark({ route, content, language }: Page, text: string): 'en' | undefined {
  if (language === 'en') return undefined;
  const [own] = route.records;
  const english = [own, content.settings].flatMap((record) => record?.french?.untranslated ?? []);
  if (own?.body.lang) english.push(openingWords(own.body));
  return english.some((words) => words !== content.settings.shortName && text.startsWith(words)) ? 'en' : undefined;
}

export function Head(): ReactElement {
  const words = useWords(layoutWords);
  const page = usePage();
  const { route, content, assets, drafts, url } = page;
  // An error page is served at whatever address failed, so it has none of its own.
  const canonical =
    route.path.endsWith('.html') && !route.redirectTo ? undefined : absoluteUrl(page, route.redirectTo ?? route.path);
  return (
    <head>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title lang={englishMark(page, route.title)}>{`${route.title} | ${content.settings.shortName}`}</title>
      <meta name="description" lang={englishMark(page, route.description)} content={route.description} />
      {(route.unlisted || drafts) && <meta name="robots" content="noindex" />}
      {route.redirectTo && <meta httpEquiv="refresh" content={`0; url=${url(route.redirectTo)}`} />}
      {canonical && <link rel="canonical" href={canonical} />}
      <Translations />
      {assets.fonts.map((font) => (
        <link key={font} rel="preload" href={url(font)} as="font" type="font/woff2" crossOrigin="anonymous" />
      ))}
      <link rel="stylesheet" href={url(assets.stylesheet)} />
      <script type="module" src={url(assets.script)} />
      <link rel="icon" href={url('/favicon.ico')} sizes="32x32" />
      <link rel="icon" href={url('/favicon.svg')} type="image/svg+xml" />
      <link rel="apple-touch-icon" href={url('/apple-touch-icon.png')} />
      <link rel="alternate" type="application/atom+xml" title={words.newsFeed} href={url(NEWS_FEED_PATH)} />
      <meta name="theme-color" content="#0c3f37" />
      <SocialPreview address={canonical} />
      {route.path === '/' && <JsonLd data={organisation(page)} />}
    </head>
  );
}
