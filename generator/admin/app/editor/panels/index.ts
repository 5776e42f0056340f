// What features add to the editor. Each decides for itself where it applies.
import type { ComponentType } from 'react';
import { Attached } from './Attached.tsx';
import { MemberFile } from './member-file/MemberFile.tsx';
import { NewEdition } from './NewEdition.tsx';
import { ReferencingRecords } from './ReferencingRecords.tsx';
import { Reworded } from './Reworded.tsx';
import { SignedUp } from './SignedUp.tsx';
import { Starters } from './Starters.tsx';

/** Above the editor's fields, so each may call `useEditor()`. One that does not apply renders nothing. */
export const EDITOR_PANELS: Record<string, ComponentType> = {
  Starters,
  ReferencingRecords,
  Attached,
  SignedUp,
  NewEdition,
  Reworded,
  MemberFile,
};
