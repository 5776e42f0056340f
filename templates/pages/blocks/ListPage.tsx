// A page of records, and the parts that lay out its text and its records.

import type { ReactElement, ReactNode } from 'react';
import { ArrowRight } from '../../../runtime/islands/icons/lucide.tsx';
import { isSitePath } from '../../../runtime/shared/links/url.ts';
import { fold } from '../../../runtime/shared/text/fold.ts';
import type { PageRecord } from '../../collections/pages.ts';
import { Card, Grid } from '../../components/Card.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { Prose, RichNodes } from '../../components/RichText.tsx';
import { Section } from '../../components/Section.tsx';
import type { RichNode } from '../../kit/assets.ts';
import { plainText } from '../../kit/rich-text.ts';
import { isElement, type Passage, splitIntro } from './split-text.ts';

/** Gathers items under their heading, in order of first appearance. Case and accents make no new heading. */
export function groupUnder<Item>(items: readonly Item[], headingOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, [string, Item[]]>();
  for (const item of items) {
    const heading = headingOf(item);
    const group = groups.get(fold(heading)) ?? [heading, []];
    group[1].push(item);
    groups.set(fold(heading), group);
  }
  return [...groups.values()];
}

/** A part of a page whose heading sits in the margin on a wide screen. */
export function Band({
  title,
  lang,
  children,
}: {
  title?: ReactNode;
  lang?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="band">
      {title && <h2 lang={lang}>{title}</h2>}
      <div className="stack stack-large">{children}</div>
    </div>
  );
}

/** A page's key points or figures, side by side. */
export function Highlights({ page: { highlights } }: { page: PageRecord }): ReactNode {
  if (!highlights?.length) return null;
  return (
    <dl className="highlights">
      {highlights.map(({ title, text }) => (
        <div key={`${title} ${text}`}>
          <dt>{title}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Leads down a long page to one of its many parts. */
export function JumpLinks({ label, links }: { label: string; links: { id: string; title: string }[] }): ReactNode {
  if (links.length < 2) return null;
  return (
    <nav className="jump-links no-print" aria-label={label}>
      <ul className="plain-list cluster">
        {links.map(({ id, title }) => (
          <li key={id}>
            <a href={`#${id}`}>{title}</a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

interface Signpost {
  to: string;
  title: string;
  text: RichNode[];
}

/** The items of a bulleted list in which every item starts with a link; otherwise none. */
function signpostsOf(list: RichNode | undefined): Signpost[] {
  if (!isElement(list, 'ul')) return [];
  const signposts = list.children.flatMap((item) => {
    const [link, ...text] = isElement(item, 'li') ? item.children : [];
    return typeof link === 'object' && link.kind === 'link'
      ? [{ to: link.to, title: plainText(link.children), text }]
      : [];
  });
  return signposts.length === list.children.length ? signposts : [];
}

interface PassageBandProps {
  passage: Passage;
  tone?: 'paper' | 'white' | 'tint';
  /** Follows the text. */
  children?: ReactNode;
}

/** A numbered list is drawn as steps, and a closing list of links as cards, so that staff write only Markdown. */
export function PassageBand({ passage: { heading, nodes }, tone, children }: PassageBandProps): ReactElement {
  const last = nodes.at(-1);
  const [signposts, lang] = [signpostsOf(last), isElement(last, 'ul') ? last.lang : undefined];
  return (
    <Section id={heading?.id} tone={tone}>
      <Band lang={heading?.lang} title={heading && <RichNodes nodes={heading.children} />}>
        <Prose nodes={signposts.length > 0 ? nodes.slice(0, -1) : nodes} className="with-steps" />
        {signposts.length > 0 && (
          <Grid size="small">
            {signposts.map(({ to, title, text }) => (
              <Card
                as="li"
                key={`${to} ${title}`}
                title={title}
                to={to}
                level={heading ? 3 : 2}
                lang={lang}
                className="signpost"
              >
                <div className="small muted">
                  <RichNodes nodes={text} />
                </div>
                {isSitePath(to) && <ArrowRight className="no-print" />}
              </Card>
            ))}
          </Grid>
        )}
        {children}
      </Band>
    </Section>
  );
}

/** Bands of alternating tone, starting with a tinted one. */
export function Passages({ passages, inFirst }: { passages: Passage[]; inFirst?: ReactNode }): ReactNode {
  const shown: Passage[] = passages.length === 0 && inFirst ? [{ nodes: [] }] : passages;
  return shown.map((passage, index) => (
    <PassageBand key={passage.heading?.id ?? ''} passage={passage} tone={index % 2 === 0 ? 'tint' : 'paper'}>
      {index === 0 && inFirst}
    </PassageBand>
  ));
}

interface ListPageProps {
  page: PageRecord;
  /** The section's own menu. */
  menu?: ReactNode;
  /** Goes under the subtitle. */
  banner?: ReactNode;
  /** Follows the text under the first `##` heading. */
  inFirstPassage?: ReactNode;
  children: ReactNode;
}

/** A page of records. Its text up to the first `##` heading goes above them, and the rest below. */
export function ListPage({ page, menu, banner, inFirstPassage, children }: ListPageProps): ReactElement {
  const { intro, passages } = splitIntro(page.body);
  return (
    <>
      <PageBanner title={page.title} subtitle={page.subtitle}>
        {banner}
      </PageBanner>
      {menu}
      <Section>
        <Prose nodes={intro} className="lead" />
        {children}
      </Section>
      <Passages passages={passages} inFirst={inFirstPassage} />
    </>
  );
}
