import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Photo } from './photo.ts';
import { Viewer } from './Viewer.tsx';

interface ViewerControl {
  /** The viewer, while it is open. */
  viewer: ReactNode;
  /** The click handler of a link to the photo at `index`. */
  open(event: MouseEvent<HTMLElement>, index: number): void;
}

/** The history entry that opening the viewer adds, and that closing it takes back. */
const OPENED_HERE = 'photo-viewer';

/** The address says which photo is open, so that it can be shared and Back closes it. */
export function useViewer(photos: readonly Photo[], focusAfterwards: (opened: Photo) => void): ViewerControl {
  const [index, setIndex] = useState(-1);
  const opened = useRef<Photo>(undefined);

  useEffect(() => {
    const follow = (): void => setIndex(photos.findIndex(({ id }) => location.hash === `#${id}`));
    follow();
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, [photos]);

  // A dialog returns focus to whatever had it, but Safari gives none to a clicked link, and Back removes the dialog.
  useEffect(() => {
    if (index < 0 && opened.current) focusAfterwards(opened.current);
    opened.current = index < 0 ? undefined : (opened.current ?? photos[index]);
  });

  function open(event: MouseEvent<HTMLElement>, place: number): void {
    // With a modifier key, the visitor wants the link itself, in a new tab or saved.
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (index < 0) history.pushState(OPENED_HERE, '');
    show(place);
  }

  function show(place: number): void {
    history.replaceState(history.state, '', `#${photos[place]?.id}`);
    setIndex(place);
  }

  function close(): void {
    if (history.state === OPENED_HERE) history.back();
    else {
      history.replaceState(null, '', location.pathname + location.search);
      setIndex(-1);
    }
  }

  return { viewer: index >= 0 && <Viewer photos={photos} index={index} onShow={show} onClose={close} />, open };
}
