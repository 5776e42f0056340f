function openLinkedDetails(): void {
  // Ids are plain ASCII, so the hash needs no decoding.
  const details = document.getElementById(location.hash.slice(1))?.closest('details');
  if (details) details.open = true;
}

function toggleCard({ target }: MouseEvent): void {
  if (!(target instanceof Element) || target.closest('a, button, input, select, textarea, label, summary')) return;
  const card = target.closest('[data-toggles-details]');
  const details = card?.querySelector('details');
  const selection = getSelection();
  const selecting = selection?.type === 'Range' && card?.contains(selection.anchorNode);
  if (details && !selecting) details.open = !details.open;
}

/** Opens the answer that the address names, and lets a click anywhere on a member's card toggle its profile. */
export function startDetails(): void {
  openLinkedDetails();
  addEventListener('hashchange', openLinkedDetails);
  document.addEventListener('click', toggleCard);
}
