function showTarget(): void {
  // Ids are plain ASCII, so the hash needs no decoding.
  const target = document.getElementById(location.hash.slice(1));
  const details = target?.closest('details');
  if (details) details.open = true;
  // What was at this anchor now has a page of its own.
  if (target?.matches('a[data-follow]')) location.replace((target as HTMLAnchorElement).href);
}

function toggleCard({ target }: MouseEvent): void {
  if (!(target instanceof Element) || target.closest('a, button, input, select, textarea, label, summary')) return;
  const card = target.closest('[data-toggles-details]');
  const details = card?.querySelector('details');
  const selection = getSelection();
  const selecting = selection?.type === 'Range' && card?.contains(selection.anchorNode);
  if (details && !selecting) details.open = !details.open;
}

/** Shows the answer or item that the address names, and lets a click anywhere on a member's card toggle its profile. */
export function startDetails(): void {
  showTarget();
  addEventListener('hashchange', showTarget);
  document.addEventListener('click', toggleCard);
}
