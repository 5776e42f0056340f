import type { ComponentType } from 'react';

/** `focus-or-query` is `focus`, or at once when the page's address holds a query. */
export type Trigger = 'visible' | 'focus' | 'focus-or-query' | 'click';

export interface IslandEntry {
  load(): Promise<{ default: ComponentType<never> }>;
  when: Trigger;
}

/** Each island is the default export of the file that bears its name. */
export const islands = {
  slider: { load: () => import('./slider.tsx'), when: 'visible' },
  gallery: { load: () => import('./gallery.tsx'), when: 'click' },
  form: { load: () => import('./form.tsx'), when: 'focus' },
  booking: { load: () => import('./booking.tsx'), when: 'focus' },
  directory: { load: () => import('./directory.tsx'), when: 'focus-or-query' },
  map: { load: () => import('./map.tsx'), when: 'visible' },
  search: { load: () => import('./search.tsx'), when: 'focus-or-query' },
} satisfies Record<string, IslandEntry>;

export type IslandName = keyof typeof islands;
