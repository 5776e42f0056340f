// What features add to the generated screens. Each decides for itself where it applies.
import type { ComponentType } from 'react';
import type { CollectionInfo, OpenRecord } from '../api/records.ts';
import { AddressDialog, hasOwnAddress } from './address/AddressDialog.tsx';
import { Attached } from './attaching/Attached.tsx';
import { Carriers } from './attaching/Carriers.tsx';
import { SignedUp } from './attaching/SignedUp.tsx';
import { NewEdition } from './editions/NewEdition.tsx';
import { FolderButton } from './launching/FolderScreen.tsx';
import { RosterButton } from './roster/RosterScreen.tsx';
import { Starters } from './starters/Starters.tsx';
import { type IconComponent, Link2 } from './ui/icons.ts';

/** Beside "Add" on a collection's list. One that does not apply to the collection renders nothing. */
export const LIST_BUTTONS: ComponentType<{ collection: CollectionInfo }>[] = [FolderButton, RosterButton];

/** Above the editor's fields, so each may call `useEditor()`. One that does not apply renders nothing. */
export const EDITOR_PANELS: Record<string, ComponentType> = { Starters, Carriers, Attached, SignedUp, NewEdition };

export interface RecordAction {
  label: string;
  icon: IconComponent;
  applies: (record: OpenRecord, collection: CollectionInfo) => boolean;
  /** Rendered inside the editor, so it may call `useEditor()`. */
  dialog: ComponentType<{ onClose: () => void }>;
}

/** In the editor's "More" menu. */
export const RECORD_ACTIONS: RecordAction[] = [
  { label: 'Change the address', icon: Link2, applies: hasOwnAddress, dialog: AddressDialog },
];
