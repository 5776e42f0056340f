import { type MouseEvent, type ReactNode, useState } from 'react';
import type { Photo } from './photo.ts';
import { Viewer } from './Viewer.tsx';

interface ViewerControl {
  /** The viewer, while it is open. */
  viewer: ReactNode;
  /** The click handler of a link to the photo at `index`. */
  open(event: MouseEvent<HTMLElement>, index: number): void;
}

export function useViewer(photos: readonly Photo[]): ViewerControl {
  const [opened, setOpened] = useState<{ index: number; link: HTMLElement }>();

  function open(event: MouseEvent<HTMLElement>, index: number): void {
    // With a modifier key, the visitor wants the link itself, in a new tab or saved.
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    setOpened({ index, link: event.currentTarget });
  }

  function close(): void {
    // A dialog returns focus to whatever had it, but Safari gives none to a clicked link.
    opened?.link.focus();
    setOpened(undefined);
  }

  return { viewer: opened && <Viewer photos={photos} start={opened.index} onClose={close} />, open };
}
