// The cards are static HTML (templates/pages/members/MemberCard.tsx). The filter reads its facts from them and then
// only hides and reorders them, so no member is sent twice and React renders none.
import { type Position, positionOf } from '../../shared/geography.ts';
import {
  describeDistance,
  type ListedOffice,
  type Listing,
  nearestOffice,
  searchable,
} from '../../shared/member-filter.ts';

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

export function showOnly(cards: readonly Card[], shown: readonly Card[]): void {
  const wanted = new Set(shown);
  for (const card of cards) card.element.toggleAttribute('hidden', !wanted.has(card));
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
