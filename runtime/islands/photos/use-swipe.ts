import { type DOMAttributes, useRef } from 'react';

const SWIPE_PIXELS = 40;

/** Handlers that report a sideways swipe: 1 for the next photo, -1 for the one before. */
export function useSwipe(onSwipe: (step: number) => void): DOMAttributes<HTMLElement> {
  const start = useRef<{ x: number; y: number }>(undefined);
  return {
    onTouchStart({ touches }) {
      // Two fingers are zooming, and one finger on a zoomed page is looking around.
      const zoomed = (visualViewport?.scale ?? 1) > 1.05;
      const finger = touches.length === 1 && !zoomed ? touches[0] : undefined;
      start.current = finger && { x: finger.clientX, y: finger.clientY };
    },
    onTouchEnd({ changedTouches }) {
      const [from, to] = [start.current, changedTouches[0]];
      start.current = undefined;
      if (!from || !to) return;
      const across = from.x - to.clientX;
      if (Math.abs(across) > Math.max(SWIPE_PIXELS, Math.abs(from.y - to.clientY))) onSwipe(Math.sign(across));
    },
  };
}
