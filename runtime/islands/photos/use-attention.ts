import { type RefObject, useEffect, useState } from 'react';

const EVENTS = ['pointerenter', 'pointerleave', 'focusin', 'focusout'];

/** Whether a mouse or finger is on the element, or the keyboard is inside it. */
export function useAttention(ref: RefObject<HTMLElement | null>): boolean {
  const [attended, setAttended] = useState(false);
  useEffect(() => {
    const element = ref.current;
    if (!element) return;
    // The mouse may have arrived before this script did.
    let hovered = matchMedia('(hover: hover)').matches && element.matches(':hover');
    function update(event?: Event): void {
      if (event instanceof PointerEvent) hovered = event.type === 'pointerenter';
      setAttended(hovered || Boolean(element?.querySelector(':focus-visible')));
    }
    update();
    const listeners = new AbortController();
    for (const type of EVENTS) element.addEventListener(type, update, { signal: listeners.signal });
    return () => listeners.abort();
  }, [ref]);
  return attended;
}
