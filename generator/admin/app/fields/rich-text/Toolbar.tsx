import type { ChainedCommands, Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import * as lucide from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { Toolbar as AriaToolbar, ToggleButton } from 'react-aria-components';
import { icon } from '../../../../../runtime/islands/icons/lucide.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { type IconComponent, Link2, List, Undo2 } from '../../ui/icons.ts';
import { ChooseFiles } from '../media/DropArea.tsx';

// These icons are apart from the admin’s others, so that they load with the editor.

const Bold = icon(lucide.Bold);
const Italic = icon(lucide.Italic);
const ListOrdered = icon(lucide.ListOrdered);
const Quote = icon(lucide.TextQuote);
const Table = icon(lucide.Table);
const ImagePlus = icon(lucide.ImagePlus);
const Paperclip = icon(lucide.Paperclip);
const Redo2 = icon(lucide.Redo2);

type Command = (chain: ChainedCommands) => ChainedCommands;

const SWITCHES: [name: string, label: string, icon: IconComponent, command: Command][] = [
  ['bold', 'Bold', Bold, (chain) => chain.toggleBold()],
  ['italic', 'Italic', Italic, (chain) => chain.toggleItalic()],
  ['bulletList', 'Bulleted list', List, (chain) => chain.toggleBulletList()],
  ['orderedList', 'Numbered list', ListOrdered, (chain) => chain.toggleOrderedList()],
  ['blockquote', 'Quotation', Quote, (chain) => chain.toggleBlockquote()],
];

const STYLES = { 0: 'Paragraph', 2: 'Heading', 3: 'Subheading', 4: 'Minor heading' };

interface ToolbarProps {
  editor: Editor;
  onLink: () => void;
  onFiles: (files: File[]) => void;
}

export function Toolbar({ editor, onLink, onFiles }: ToolbarProps): ReactElement {
  const { active, level } = useEditorState({
    editor,
    selector: () => ({
      active: [...SWITCHES.map(([name]) => name), 'table', 'link'].filter((name) => editor.isActive(name)),
      level: Math.min(4, editor.getAttributes('heading').level ?? 0),
    }),
  });
  const run = (command: Command) => (): boolean => command(editor.chain().focus()).run();
  const inTable = active.includes('table');

  return (
    <div className="rich-bar rich-top">
      <select
        className="input"
        aria-label="Style"
        value={level}
        disabled={inTable}
        onChange={({ target }) => {
          const chosen = Number(target.value) as 0 | 2 | 3 | 4;
          run((chain) => (chosen ? chain.setHeading({ level: chosen }) : chain.setParagraph()))();
        }}
      >
        {Object.entries(STYLES).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <AriaToolbar className="rich-tools" aria-label="Formatting">
        {SWITCHES.map(([name, label, Icon, command], index) => (
          <ToggleButton
            key={name}
            className="icon-button"
            aria-label={label}
            isSelected={active.includes(name)}
            isDisabled={inTable && index > 1}
            onPress={run(command)}
          >
            <span title={label}>
              <Icon />
            </span>
          </ToggleButton>
        ))}
        <IconButton label={active.includes('link') ? 'Change the link' : 'Link'} icon={Link2} onPress={onLink} />
        <ChooseFiles kind="image" multiple onFiles={onFiles}>
          <IconButton label="Add a picture" icon={ImagePlus} />
        </ChooseFiles>
        <ChooseFiles kind="document" onFiles={onFiles}>
          <IconButton label="Link to a new document" icon={Paperclip} />
        </ChooseFiles>
        <IconButton
          label="Add a table"
          icon={Table}
          isDisabled={inTable}
          onPress={run((chain) => chain.insertTable({ rows: 3, cols: 2, withHeaderRow: false }))}
        />
        <IconButton label="Undo typing" icon={Undo2} onPress={run((chain) => chain.undo())} />
        <IconButton label="Redo typing" icon={Redo2} onPress={run((chain) => chain.redo())} />
      </AriaToolbar>
    </div>
  );
}

const TOOLS: [node: string, name: string, commands: Record<string, Command>][] = [
  [
    'table',
    'Table',
    {
      'Add a row': (chain) => chain.addRowAfter(),
      'Add a column': (chain) => chain.addColumnAfter(),
      'Remove row': (chain) => chain.deleteRow(),
      'Remove column': (chain) => chain.deleteColumn(),
      'Remove table': (chain) => chain.deleteTable(),
    },
  ],
  [
    'listItem',
    'List',
    {
      'Indent more': (chain) => chain.sinkListItem('listItem'),
      'Indent less': (chain) => chain.liftListItem('listItem'),
    },
  ],
];

/** Tools for what the cursor is in. They are under the text, so that their coming and going does not move it. */
export function ContextBar({ editor }: { editor: Editor }): ReactNode {
  const { inside, picture } = useEditorState({
    editor,
    selector: () => ({
      inside: TOOLS.findIndex(([node]) => editor.isActive(node)),
      picture: editor.isActive('picture') && {
        at: editor.state.selection.from,
        alt: String(editor.getAttributes('picture').alt),
      },
    }),
  });

  if (picture) {
    return (
      <label className="rich-bar rich-context rich-alt">
        Describe this picture
        <input
          className="input"
          placeholder="For people who cannot see it"
          defaultValue={picture.alt}
          key={picture.at}
          onChange={({ target }) =>
            editor.chain().updateAttributes('picture', { alt: target.value }).setNodeSelection(picture.at).run()
          }
        />
      </label>
    );
  }
  const [, name, commands] = TOOLS[inside] ?? [];
  return (
    name && (
      <AriaToolbar className="rich-bar rich-context" aria-label={name}>
        {Object.entries(commands ?? {}).map(([label, command]) => (
          <Button key={label} tone="quiet" onPress={() => command(editor.chain().focus()).run()}>
            {label}
          </Button>
        ))}
      </AriaToolbar>
    )
  );
}
