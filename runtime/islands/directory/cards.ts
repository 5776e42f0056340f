// The cards are static HTML (templates/pages/members/MemberCard.tsx). The filter reads its facts from them and then
// only hides and reorders them, so no member is sent twice and React renders none.

import {
  describeDistance,
  type ListedOffice,
  type Listing,
  nearestOffice,
  searchable,
} from '../../shared/members/filter.ts';
import { type Position, positionOf } from '../../shared/places/geography.ts';

const CARDS_PER_BATCH = 16;

export interface Card extends Listing {
  element: HTMLElement;
}

function readOffice({ dataset }: HTMLElement): ListedOffice {
  const [latitude, longitude] = dataset.position?.split(',').map(Number) ?? [];
  return {
    city: dataset.city ?? '',
    province: dataset.province ?? '',
    position: positionOf({ latitude, longitude }),
    approximate: 'approximate' in dataset,
  };
}

function readCard(element: HTMLElement): Card {
  const all = (selector: string): HTMLElement[] => [...element.querySelectorAll<HTMLElement>(selector)];
  const texts = all('[data-searchable]').map((part) => part.textContent);
  return {
    element,
    words: searchable(texts.join(' ')),
    category: element.dataset.category ?? '',
    services: all('[data-service]').map((service) => service.dataset.service ?? ''),
    offices: all('[data-province]').map(readOffice),
  };
}

export function readCards(): Card[] {
  return [...document.querySelectorAll<HTMLElement>('.member-card')].map(readCard);
}

/**
 * Hides the other cards at once. Bringing them all back would hold up typing, so they return from the top down, a few
 * screenfuls at a time. The function that it gives stops that.
 */
export function showOnly(cards: readonly Card[], shown: readonly Card[]): () => void {
  const wanted = new Set(shown.map(({ element }) => element));
  const inPageOrder = [...(cards[0]?.element.parentElement?.children ?? [])] as HTMLElement[];
  for (const element of inPageOrder) if (!wanted.has(element)) element.toggleAttribute('hidden', true);

  const returning = inPageOrder.filter((element) => element.hidden && wanted.has(element));
  let frame = 0;
  function revealSome(): void {
    for (const element of returning.splice(0, CARDS_PER_BATCH)) element.hidden = false;
    if (returning.length > 0) frame = requestAnimationFrame(queueNext);
  }
  // The next callback comes before this batch is painted, so the next batch waits for the one after.
  function queueNext(): void {
    frame = requestAnimationFrame(revealSome);
  }
  revealSome();
  return () => cancelAnimationFrame(frame);
}

/** Results belong right under the filter. A `:has()` rule could do this, but would restyle every card each time. */
export function makeWayForResults(hasResults: boolean): void {
  document.querySelector('[data-yields-to-results]')?.toggleAttribute('hidden', hasResults);
}

/** Nearest first, or back to the order of `cards`. The elements move, so that Tab follows what is seen. */
export function arrange(cards: readonly Card[], origin: Position | undefined): void {
  const placed = cards
    .map((card) => ({ element: card.element, nearest: origin && nearestOffice(card, origin) }))
    .sort((a, b) => (a.nearest?.kilometres ?? Number.MAX_VALUE) - (b.nearest?.kilometres ?? Number.MAX_VALUE));
  const list = cards[0]?.element.parentElement;
  let next = list?.firstElementChild ?? null;
  for (const { element, nearest } of placed) {
    element.querySelector('.member-distance')?.replaceChildren(...(origin ? [describeDistance(nearest)] : []));
    if (element === next) next = next.nextElementSibling;
    else list?.insertBefore(element, next);
  }
}
