import type { ReactElement, ReactNode } from 'react';
import { Button } from './Button.tsx';
import { CircleAlert, CircleCheck, Info, LoaderCircle, TriangleAlert } from './icons.ts';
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

export function Loading(): ReactElement {
  return (
    <p className="loading" role="status">
      <LoaderCircle className="spinning" /> Loading…
    </p>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | undefined; mutate: () => unknown };
  children: (data: Data) => ReactNode;
}

/** A query's answer once it is here; until then a spinner, or why it did not come. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return <Failure error={query.error} actions={<Button onPress={() => query.mutate()}>Try again</Button>} />;
}
