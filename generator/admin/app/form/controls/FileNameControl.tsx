import type { ReactElement } from 'react';
import { useEditor } from '../context.ts';
import type { ControlProps } from '../control.ts';
import { Select } from './choices.tsx';

/** Chooses among the files that are beside the record. */
export function FileNameControl(props: ControlProps): ReactElement {
  const files = useEditor().files.filter(({ kind }) => kind === (props.field.kind === 'image' ? 'image' : 'document'));
  return <Select {...props} choices={files.map(({ name }) => ({ value: name, label: name }))} />;
}
