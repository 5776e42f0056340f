import type { ReactElement } from 'react';

export function FilterNotice({ summary, onClear }: { summary: string; onClear(): void }): ReactElement {
  return (
    <div className="notice map-notice">
      <p role="status">{summary}</p>
      <button type="button" className="directory-clear" onClick={onClear}>
        Clear filters
      </button>
    </div>
  );
}
