// A menu is a `details` element, so it opens and closes with no script. This adds what people expect of a menu.

function openOnHover(menu: HTMLDetailsElement): void {
  let hovered = false;
  function follow(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    hovered = event.type === 'pointerenter';
    menu.open = hovered;
  }
  menu.addEventListener('pointerenter', follow);
  menu.addEventListener('pointerleave', follow);
  // The mouse has opened it already, and its click would shut it again. A key press has no `detail`.
  menu.querySelector('summary')?.addEventListener('click', (event) => {
    if (hovered && menu.open && event.detail > 0) event.preventDefault();
  });
}

function closeWhenDone(menu: HTMLDetailsElement): void {
  addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || !menu.open) return;
    if (menu.contains(document.activeElement)) menu.querySelector('summary')?.focus();
    menu.open = false;
  });
  for (const type of ['pointerdown', 'focusin']) {
    addEventListener(type, ({ target }) => {
      if (target instanceof Node && !menu.contains(target)) menu.open = false;
    });
  }
  // The Back button would otherwise return to a page with its menu open.
  menu.addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('a')) menu.open = false;
  });
}

export function startMenus(): void {
  for (const menu of document.querySelectorAll<HTMLDetailsElement>('details[data-menu]')) {
    closeWhenDone(menu);
    if (menu.dataset.menu === 'hover') openOnHover(menu);
  }
}
