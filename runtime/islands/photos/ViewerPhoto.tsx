import { type ReactElement, useState } from 'react';
import type { Photo } from './photo.ts';

/** One photo of the viewer, with a word on it while it loads or when it cannot. */
export function ViewerPhoto({ photo, shown }: { photo: Photo; shown: boolean }): ReactElement {
  const [state, setState] = useState<'loading' | 'loaded' | 'failed'>('loading');
  return (
    <>
      {state !== 'failed' && (
        <img
          sizes="100vw"
          {...photo.picture}
          alt={photo.alt}
          hidden={!shown}
          onLoad={() => setState('loaded')}
          onError={() => setState('failed')}
        />
      )}
      {shown && state === 'loading' && <p className="viewer-note viewer-loading">Loading the photo…</p>}
      {shown && state === 'failed' && (
        <div className="viewer-note">
          <p>This photo could not be loaded. Check your connection.</p>
          <button
            type="button"
            className="button button-accent button-small"
            onClick={({ currentTarget }) => {
              // This button is about to go, and the arrow keys work only while focus is in the viewer.
              currentTarget.closest('dialog')?.focus();
              setState('loading');
            }}
          >
            Try again
          </button>
        </div>
      )}
    </>
  );
}
