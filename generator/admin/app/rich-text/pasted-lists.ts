// Word has no lists on its clipboard, only paragraphs that each say their level. Word Online and Google Docs have list
// items that do the same, in lists that are not nested to match.

interface Item {
  element: HTMLElement;
  level: number;
  /** Missing for a bullet. */
  number: number | undefined;
}

/** Takes the bullet or the number that Word has drawn out of its paragraph. */
function takeMarker(paragraph: HTMLElement): string | undefined {
  const styled = [...paragraph.querySelectorAll('span')].find((span) =>
    /mso-list:\s*ignore/i.test(span.getAttribute('style') ?? ''),
  );
  if (styled) {
    styled.remove();
    return styled.textContent.trim();
  }
  const walker = paragraph.ownerDocument.createTreeWalker(paragraph, NodeFilter.SHOW_COMMENT);
  while (walker.nextNode() && !walker.currentNode.nodeValue?.includes('supportLists'));
  const drawn = walker.currentNode !== paragraph && walker.currentNode.nextSibling;
  if (drawn) drawn.remove();
  return drawn ? drawn.textContent?.trim() : undefined;
}

function wordItem(element: HTMLElement): Item | undefined {
  const marker = takeMarker(element);
  if (marker === undefined) return undefined;
  const [, level = '1'] = /mso-list:[^;]*level(\d)/i.exec(element.getAttribute('style') ?? '') ?? [];
  const isNumbered = /\d|^\(?[a-z]+[.)]$/i.test(marker);
  return { element, level: Number(level), number: isNumbered ? Number(/(\d+)\D*$/.exec(marker)?.[1] ?? 1) : undefined };
}

function levelledItem(element: HTMLElement): Item {
  const level = Number(element.getAttribute('aria-level') ?? element.dataset.ariaLevel);
  const list = element.parentElement;
  return { element, level, number: list instanceof HTMLOListElement ? list.start : undefined };
}

/** Lifts list items out of the lists, and the wrappers, that hold nothing else. */
function flatten(root: HTMLElement, items: Item[]): void {
  for (const { element } of items) {
    for (const inner of [...element.querySelectorAll(':scope > ul, :scope > ol')].reverse()) element.after(inner);
  }
  for (const list of root.querySelectorAll('ul, ol, .ListContainerWrapper')) {
    if (items.some(({ element }) => list.contains(element))) list.replaceWith(...list.childNodes);
  }
}

export function rebuildLists(root: HTMLElement): void {
  const levelled = [...root.querySelectorAll<HTMLElement>('li[aria-level], li[data-aria-level]')].map(levelledItem);
  flatten(root, levelled);
  const paragraphs = [...root.querySelectorAll('p')].flatMap((element) => wordItem(element) ?? []);
  let open: { list: HTMLElement; level: number }[] = [];
  for (const { element, level, number } of [...levelled, ...paragraphs]) {
    const tag = number === undefined ? 'UL' : 'OL';
    if (element.previousElementSibling !== open[0]?.list) open = [];
    open = open.filter((each) => each.level < level || (each.level === level && each.list.tagName === tag));
    if (open.at(-1)?.level !== level) {
      const list = root.ownerDocument.createElement(tag);
      if (number !== undefined && open.length === 0) list.setAttribute('start', String(number));
      const parent = open.at(-1)?.list.lastElementChild;
      if (parent) parent.append(list);
      else element.before(list);
      open.push({ list, level });
    }
    const item = element.tagName === 'LI' ? element : root.ownerDocument.createElement('li');
    open.at(-1)?.list.append(item);
    if (item !== element) item.append(element);
  }
}
