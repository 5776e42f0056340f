import type { ComponentType } from 'react';
import type { IconComponent } from '../ui/icons.ts';

export interface ScreenEntry {
  /** A wouter pattern. The screen reads its parts with `useParams()`. */
  path: string;
  component: ComponentType;
  /** Lists it at the top of the menu. */
  menu?: { label: string; icon: IconComponent };
  ownerOnly?: boolean;
  /** The menu makes way for it. */
  fillsWindow?: boolean;
}
