import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../../../runtime/islands/language.ts';
import type { Retention } from '../../../runtime/shared/forms/retention.ts';
import { wordsIn } from '../../../runtime/shared/text/language.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { pageLanguage } from '../../components/languages.tsx';
import { OfficeCard } from '../../components/Office.tsx';
import { PlainPage } from '../../components/PlainPage.tsx';
import { RichText } from '../../components/RichText.tsx';
import type { RichNode } from '../../kit/assets.ts';
import { plainText } from '../../kit/rich-text.ts';
import { usePage } from '../../page-context.ts';
import { layoutWords } from '../../words/layout.tsx';
import { privacyWords } from '../../words/privacy.ts';
import { isElement } from '../blocks/split-text.ts';

/** Links to a text's main headings. A short text needs none. */
function PageContents({ body }: Pick<PageRecord, 'body'>): ReactNode {
  const label = wordsIn(pageLanguage(usePage()), layoutWords).onThisPage;
  const headings = body.nodes.flatMap((node) => (isElement(node, 'h2') && node.id ? [node] : []));
  if (headings.length < 2) return null;
  return (
    <nav className="page-contents no-print" aria-label={label}>
      <p className="eyebrow">{label}</p>
      <ul className="plain-list">
        {headings.map((heading) => (
          <li key={heading.id} lang={heading.lang}>
            <a href={`#${heading.id}`}>{plainText(heading.children)}</a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function ProsePage({ page }: { page: PageRecord }): ReactElement {
  const aside = (
    <>
      <PageContents body={page.body} />
      <OfficeCard />
    </>
  );
  return (
    <PlainPage title={page.title} subtitle={page.subtitle} aside={aside}>
      <RichText text={page.body} />
    </PlainPage>
  );
}

function element(tag: string, ...children: RichNode[]): Extract<RichNode, { kind: 'element' }> {
  return { kind: 'element', tag, children };
}

function periods(retention: Retention, words: typeof privacyWords.en): RichNode[] {
  if (!Object.values(retention).some(Boolean)) return [element('p', words.allKept)];
  const special: Record<string, typeof words.erased> = {
    newsletter: words.subscriptionErased,
    registrations: words.registrationErased,
  };
  const items = Object.entries(words.kinds).map(([kind, label]) => {
    const [name, months] = [element('strong', label), retention[kind as keyof Retention]];
    if (!months) return element('li', ...words.kept(name));
    const period = months % 12 === 0 ? words.years(months / 12) : words.months(months);
    return element('li', ...(special[kind] ?? words.erased)(name, period));
  });
  return [element('ul', ...items), element('p', words.limit)];
}

/** Staff's text, then the periods from site.yaml, so that the page says what the server does. */
export function PrivacyPage({ page }: { page: PageRecord }): ReactElement {
  const words = useWords(privacyWords);
  const heading = { ...element('h2', words.heading), id: 'retention-periods' };
  const { retention, billing } = usePage().content.settings;
  const invoices = billing ? [element('p', words.invoices)] : [];
  const nodes = [...page.body.nodes, heading, ...periods(retention, words), ...invoices];
  return <ProsePage page={{ ...page, body: { ...page.body, nodes } }} />;
}
