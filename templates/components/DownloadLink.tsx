import type { ReactElement, ReactNode } from 'react';
import { countOf } from '../../runtime/shared/text/count.ts';
import type { Download } from '../kit/assets.ts';
import { usePage } from '../page-context.ts';
import { Link } from './Link.tsx';

interface DownloadLinkProps {
  file: Download;
  children: ReactNode;
  className?: string;
  label?: string;
}

function formatSize(bytes: number): string {
  const kilobytes = Math.max(1, Math.round(bytes / 1000));
  return kilobytes < 1000 ? `${kilobytes} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function FileFacts({ file }: { file: Download }): ReactElement {
  const pages = usePage().pagesIn(file.source);
  const facts = [file.type, formatSize(file.bytes), pages && countOf(pages, 'page')];
  return <span className="file-facts">{`(${facts.filter(Boolean).join(', ')})`}</span>;
}

export function DownloadLink({ file, children, ...link }: DownloadLinkProps): ReactElement {
  return (
    <Link to={file.path} newTab {...link}>
      {children} <FileFacts file={file} />
    </Link>
  );
}
