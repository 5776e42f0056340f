import { type KeyboardEvent, type MouseEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { X } from '../icons/lucide.tsx';
import { Arrows } from './Arrows.tsx';
import { type Photo, wrap } from './photo.ts';
import { useSwipe } from './use-swipe.ts';

interface ViewerProps {
  photos: readonly Photo[];
  start: number;
  onClose(): void;
}

/** A native dialog, which keeps focus inside and closes on Escape by itself. */
export function Viewer({ photos, start, onClose }: ViewerProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const [index, setIndex] = useState(start);
  const total = photos.length;
  const swipe = useSwipe(step);
  useEffect(() => {
    dialog.current?.showModal();
    document.documentElement.classList.add('viewer-open');
    return () => document.documentElement.classList.remove('viewer-open');
  }, []);

  function step(by: number): void {
    setIndex((current) => wrap(current + by, total));
  }

  function handleKey(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -index, End: total - 1 - index }[event.key];
    if (by === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    step(by);
  }

  function closeOnBackground({ target }: MouseEvent): void {
    if (target instanceof Element && target.matches('.viewer-stage')) dialog.current?.close();
  }

  // The neighbours are in the page but hidden, so that they have loaded by the time they are wanted.
  const loaded = [index, wrap(index + 1, total), wrap(index - 1, total)];
  return (
    <dialog
      ref={dialog}
      className="viewer on-dark"
      aria-label="Photo viewer"
      onClose={onClose}
      onKeyDown={handleKey}
      onClick={closeOnBackground}
      {...swipe}
    >
      <div className="viewer-bar">
        <p role="status">{`${index + 1} of ${total}`}</p>
        <button type="button" className="icon-button" aria-label="Close" onClick={() => dialog.current?.close()}>
          <X />
        </button>
      </div>
      <div className="viewer-stage" aria-live="polite">
        {photos.map(
          ({ picture, alt }, place) =>
            loaded.includes(place) && <img key={place} sizes="100vw" {...picture} alt={alt} hidden={place !== index} />,
        )}
      </div>
      <p className="viewer-caption" aria-live="polite">
        {photos[index]?.caption}
      </p>
      {total > 1 && <Arrows onStep={step} />}
    </dialog>
  );
}
