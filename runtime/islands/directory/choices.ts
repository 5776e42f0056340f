import { readNear } from '../../shared/members/filter.ts';
import { squash } from '../../shared/text/fold.ts';

export interface Choice {
  value: string;
  label: string;
}

export const MENUS = ['service', 'category', 'province'] as const;
export const FILTER_NAMES = ['q', ...MENUS, 'near'] as const;

export type MenuName = (typeof MENUS)[number];
export type FilterName = (typeof FILTER_NAMES)[number];
export type FilterValues = Record<FilterName, string>;
export type Choices = Record<MenuName, Choice[]>;

export const NO_FILTERS: FilterValues = { q: '', service: '', category: '', province: '', near: '' };

/** The filter's own spelling of a value from an address; nothing when it is not on offer. */
export function offered(choices: Choices, name: FilterName, value: string): string | undefined {
  if (name === 'q' || value === '') return value;
  if (name === 'near') return readNear(value)?.value;
  const menu = choices[name];
  return (
    menu.find((choice) => choice.value === value) ?? menu.find((choice) => squash(choice.value) === squash(value))
  )?.value;
}

/** A filter's value as the visitor reads it. */
export function labelOf(choices: Choices, name: FilterName, value: string): string {
  if (name === 'q' || name === 'near') return value.trim();
  return choices[name].find((choice) => choice.value === value)?.label ?? value;
}
