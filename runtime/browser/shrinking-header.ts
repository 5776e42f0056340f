// Two thresholds, so that the bar cannot flicker around one.
const SHRINK_ABOVE = 90;
const GROW_BELOW = 60;

export function startShrinkingHeader(): void {
  const header = document.querySelector('.header');
  function update(): void {
    if (scrollY > SHRINK_ABOVE) header?.setAttribute('data-shrunk', '');
    else if (scrollY < GROW_BELOW) header?.removeAttribute('data-shrunk');
  }
  // A page that opens part-way down fires this too.
  addEventListener('scroll', update, { passive: true });
  requestAnimationFrame(update);
}
