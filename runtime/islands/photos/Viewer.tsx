import { type KeyboardEvent, type MouseEvent, type ReactElement, useEffect, useRef } from 'react';
import { X } from '../icons/lucide.tsx';
import { ShareLink } from '../links/ShareLink.tsx';
import { Arrows } from './Arrows.tsx';
import { type Photo, wrap } from './photo.ts';
import { useSwipe } from './use-swipe.ts';
import { ViewerPhoto } from './ViewerPhoto.tsx';

/** The pace of a key that is held down. Safari throws at a page that changes its address much faster. */
const HELD_KEY_MS = 350;

interface ViewerProps {
  photos: readonly Photo[];
  index: number;
  onShow(index: number): void;
  onClose(): void;
}

/** A native dialog, which keeps focus inside and closes on Escape by itself. */
export function Viewer({ photos, index, onShow, onClose }: ViewerProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const pointer = useRef({ isMouse: false, hasClicked: false });
  const lastKeyAt = useRef(0);
  const total = photos.length;
  const swipe = useSwipe(step);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector('button')?.focus();
    document.documentElement.classList.add('viewer-open');
    return () => document.documentElement.classList.remove('viewer-open');
  }, []);

  function step(by: number): void {
    onShow(wrap(index + by, total));
  }

  function handleKey(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -index, End: total - 1 - index }[event.key];
    if (by === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (event.repeat && event.timeStamp - lastKeyAt.current < HELD_KEY_MS) return;
    lastKeyAt.current = event.timeStamp;
    step(by);
  }

  /** The second half of a double click on a thumbnail lands on whatever the viewer has put there. */
  function ignoreOpeningClick(event: MouseEvent): void {
    pointer.current.hasClicked ||= event.detail < 2;
    if (!pointer.current.hasClicked) event.stopPropagation();
  }

  /** Not for a finger, which taps twice to zoom. */
  function closeOnBackground({ target }: MouseEvent): void {
    if (pointer.current.isMouse && (target as Element).matches('.viewer-stage')) dialog.current?.close();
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
      onPointerDown={({ pointerType }) => {
        pointer.current.isMouse = pointerType === 'mouse';
      }}
      onClickCapture={ignoreOpeningClick}
      onClick={closeOnBackground}
      {...swipe}
    >
      <div className="viewer-bar">
        <p role="status">{`${index + 1} of ${total}`}</p>
        <ShareLink id={photos[index]?.id ?? ''}>Link to this photo</ShareLink>
        <button type="button" className="icon-button" aria-label="Close" onClick={() => dialog.current?.close()}>
          <X />
        </button>
      </div>
      <div className="viewer-stage" aria-live="polite">
        {photos.map(
          (photo, place) =>
            loaded.includes(place) && <ViewerPhoto key={photo.id} photo={photo} shown={place === index} />,
        )}
      </div>
      <p className="viewer-caption" aria-live="polite">
        {photos[index]?.caption}
      </p>
      {total > 1 && <Arrows onStep={step} />}
    </dialog>
  );
}
