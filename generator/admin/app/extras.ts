// What features add to the generated screens. Each decides for itself where it applies.
import type { ComponentType } from 'react';
import type { CollectionInfo, OpenRecord } from '../api/records.ts';
import type { IconComponent } from './ui/icons.ts';

/** Beside "Add" on a collection's list. One that does not apply to the collection renders nothing. */
export const LIST_BUTTONS: ComponentType<{ collection: CollectionInfo }>[] = [];

export interface RecordAction {
  label: string;
  icon: IconComponent;
  applies: (record: OpenRecord, collection: CollectionInfo) => boolean;
  /** Rendered inside the editor, so it may call `useEditor()`. */
  dialog: ComponentType<{ onClose: () => void }>;
}

/** In the editor's "More" menu. */
export const RECORD_ACTIONS: RecordAction[] = [];
