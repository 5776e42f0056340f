import type { ReactElement, ReactNode } from 'react';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from './icons.ts';
import './Notice.css';

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

interface NoticeProps {
  tone?: keyof typeof ICONS;
  title?: string;
  /** Buttons, at its end. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function Notice({ tone = 'info', title, actions, children }: NoticeProps): ReactElement {
  const Icon = ICONS[tone];
  return (
    <div className={`notice notice-${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon />
      <div className="notice-body cluster">
        <div className="notice-words">
          {title && <strong>{title}</strong>}
          {children && <div>{children}</div>}
        </div>
        {actions && <div className="cluster">{actions}</div>}
      </div>
    </div>
  );
}

/** Nothing, until there is an error. */
export function Failure({ error, actions }: { error: Error | undefined; actions?: ReactNode }): ReactNode {
  return (
    error && (
      <Notice tone="error" actions={actions}>
        {error.message}
      </Notice>
    )
  );
}
