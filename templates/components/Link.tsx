import type { ReactElement, ReactNode } from 'react';
import { ArrowUpRight } from '../../runtime/islands/icons/lucide.tsx';
import { useWords } from '../../runtime/islands/language.ts';
import type { Download } from '../kit/assets.ts';
import { usePage } from '../page-context.ts';
import { layoutWords } from '../words/layout.tsx';
import { languageMark, useSiteMark } from './languages.tsx';

interface LinkProps {
  to: string;
  children: ReactNode;
  className?: string;
  /** By default, only other sites open in a new tab. */
  newTab?: boolean;
  /** More words for screen readers, to tell one "Download" from the next. */
  label?: ReactNode;
  hrefLang?: string | undefined;
  current?: 'page' | 'true';
}

export function Link(props: LinkProps): ReactNode {
  const words = useWords(layoutWords);
  const { to, children, className, newTab = /^https?:/i.test(to), label, hrefLang, current } = props;
  const { url, expiredLinks } = usePage();
  const mark = useSiteMark();
  // A sentence or a heading still needs its words. A button is nothing without its link.
  if (expiredLinks.includes(to)) return /\b(button|arrow-link)\b/.test(className ?? '') ? null : children;
  return (
    <a
      href={url(to)}
      hrefLang={hrefLang}
      className={className}
      aria-current={current}
      {...(newTab && { target: '_blank', rel: 'noopener' })}
    >
      {children}
      {label && <span className="visually-hidden">{typeof label === 'string' ? ` ${label}` : <> {label}</>}</span>}
      {newTab && (
        <span className="new-tab" lang={mark}>
          <ArrowUpRight />
          <span className="visually-hidden">{` ${words.newTab}`}</span>
        </span>
      )}
    </a>
  );
}

type DownloadLinkProps = Pick<LinkProps, 'children' | 'className' | 'label'> & { file: Download };

export function FileFacts({ file }: { file: Download }): ReactElement {
  const words = useWords(layoutWords);
  const { pagesIn, language } = usePage();
  const pages = pagesIn(file.source);
  const kilobytes = Math.max(1, Math.round(file.bytes / 1000));
  const size = kilobytes < 1000 ? words.kilobytes(kilobytes) : words.megabytes(file.bytes / 1e6);
  const facts = [file.type, size, pages && words.pages(pages), file.lang && words.englishFile];
  return (
    <span
      className="file-facts"
      lang={languageMark({ lang: language })}
    >{`(${facts.filter(Boolean).join(', ')})`}</span>
  );
}

export function DownloadLink({ file, children, ...link }: DownloadLinkProps): ReactElement {
  return (
    <Link to={file.path} newTab hrefLang={file.lang} {...link}>
      {children} <FileFacts file={file} />
    </Link>
  );
}
