import type { ReactElement, ReactNode } from 'react';
import type { Download } from '../kit/assets.ts';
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
  return <span className="file-facts">{`(${file.type}, ${formatSize(file.bytes)})`}</span>;
}

export function DownloadLink({ file, children, ...link }: DownloadLinkProps): ReactElement {
  return (
    <Link to={file.path} newTab {...link}>
      {children} <FileFacts file={file} />
    </Link>
  );
}
