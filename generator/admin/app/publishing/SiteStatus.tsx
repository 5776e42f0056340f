import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { Link, useLocation } from 'wouter';
import type { FieldProblem } from '../../api/records.ts';
import { refresh } from '../client/call.ts';
import { editPath } from '../frame/paths.ts';
import { ButtonLink } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Row, Rows } from '../ui/Rows.tsx';
import { statusWords, useStatus } from './use-status.ts';
import './publishing.css';

/** The line at the foot of the menu. */
export function SiteStatus({ onChoose }: { onChoose?: (() => void) | undefined }): ReactNode {
  const { data, error } = useStatus();
  if (!data) return null;
  const { tone, short } = error ? { tone: 'warning', short: 'No connection' } : statusWords(data);
  return (
    <Link className={`site-status status-${tone}`} href="/publishing" onClick={onChoose}>
      {short}
    </Link>
  );
}

/** Above every screen, while published changes are not getting out. */
export function PublishingAlert(): ReactNode {
  const { data } = useStatus();
  const [path] = useLocation();
  const seen = useRef(data?.head);

  // Somebody else has published, so the lists on screen may be out of date.
  useEffect(() => {
    if (seen.current && data?.head !== seen.current) refresh();
    seen.current = data?.head;
  }, [data?.head]);

  const words = data && statusWords(data);
  if (!words || path === '/publishing' || (words.tone !== 'warning' && words.tone !== 'error')) return null;
  return (
    <div className="screen publishing-alert">
      <Notice tone={words.tone} title={words.short} actions={<ButtonLink to="/publishing">See why</ButtonLink>}>
        Everything that was published is safe.
      </Notice>
    </div>
  );
}

/** Problems in any records, each leading to its own. */
export function ProblemRows({ problems }: { problems: FieldProblem[] }): ReactElement {
  return (
    <Rows>
      {problems.map(({ key, title, path, line, message, hint }) => (
        <Row
          key={[key, path, line, message].join()}
          to={editPath(key, path)}
          title={title}
          detail={`${line && path.length === 0 ? `Line ${line}: ` : ''}${message} ${hint}`}
        />
      ))}
    </Rows>
  );
}
