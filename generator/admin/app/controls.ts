// The control for each kind of field. One wraps its input in `<Labelled>`, and has the rest from `useEditor()`.
// `lazy()` keeps a heavy one out of the first download.
import type { ComponentType } from 'react';
import type { FieldKind } from '../../../templates/kit/description.ts';
import type { ControlProps } from './form/control.ts';
import { ChoiceControl, FlagControl } from './form/controls/choices.tsx';
import { DateControl, RoughDateControl } from './form/controls/dates.tsx';
import { FileNameControl } from './form/controls/FileNameControl.tsx';
import { GroupControl } from './form/controls/GroupControl.tsx';
import { LinkControl } from './form/controls/LinkControl.tsx';
import { ListControl } from './form/controls/ListControl.tsx';
import { LineControl, ParagraphControl, WordsControl } from './form/controls/text.tsx';

export const CONTROLS: Record<FieldKind, ComponentType<ControlProps>> = {
  album: ListControl,
  choice: ChoiceControl,
  coordinate: LineControl,
  date: DateControl,
  download: FileNameControl,
  email: LineControl,
  flag: FlagControl,
  group: GroupControl,
  image: FileNameControl,
  line: LineControl,
  link: LinkControl,
  list: ListControl,
  markdown: ParagraphControl,
  number: LineControl,
  paragraph: ParagraphControl,
  phone: LineControl,
  roughDate: RoughDateControl,
  time: LineControl,
  website: LineControl,
  words: WordsControl,
};
