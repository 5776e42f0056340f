import { type RefObject, useEffect, useRef, useState } from 'react';

const PAGE_SIZE = 20;

/** Kept in the history entry, since a browser cannot restore a place in a list that is not drawn yet. */
interface Place {
  shown: number;
  /** The address of the link that was followed. */
  left: string;
  /** How far down the window it was. */
  top: number;
}

interface ResultsPlace {
  list: RefObject<HTMLOListElement | null>;
  shown: number;
  showMore(): void;
}

/** How many results are on show. Back returns to as many, and to the one that was chosen. */
export function usePlace(): ResultsPlace {
  const list = useRef<HTMLOListElement>(null);
  const [saved] = useState<Place | undefined>(() => history.state?.results);
  const [shown, setShown] = useState(saved?.shown ?? PAGE_SIZE);
  const shownBefore = useRef(shown);

  // After every render until then, since a result from inside a PDF may come later than the rest.
  const isRestored = useRef(false);
  useEffect(() => {
    if (!saved || isRestored.current) return;
    const link = [...(list.current?.querySelectorAll('a') ?? [])].find(({ href }) => href === saved.left);
    if (!link) return;
    isRestored.current = true;
    link.focus({ preventScroll: true });
    scrollBy({ top: link.getBoundingClientRect().top - saved.top, behavior: 'instant' });
  });

  useEffect(() => {
    // Keyboard users carry on from the first of the new results.
    if (shown > shownBefore.current) list.current?.children[shownBefore.current]?.querySelector('a')?.focus();
    shownBefore.current = shown;

    const element = list.current;
    function remember({ target }: Event): void {
      const link = (target as Element).closest('a');
      const results: Place | null = link && { shown, left: link.href, top: link.getBoundingClientRect().top };
      history.replaceState({ results }, '');
    }
    element?.addEventListener('click', remember);
    return () => element?.removeEventListener('click', remember);
  }, [shown]);

  return { list, shown, showMore: () => setShown(shown + PAGE_SIZE) };
}
