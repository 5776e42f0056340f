import { type Editor, getSchema } from '@tiptap/core';
import { Slice } from '@tiptap/pm/model';
import type { Transaction } from '@tiptap/pm/state';
import { EditorContent, useEditor as useTiptap } from '@tiptap/react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { countOf } from '../../../../../runtime/shared/text/count.ts';
import { addressFault } from '../../../../../templates/kit/addresses.ts';
import { useQuery } from '../../client/call.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Dialog.tsx';
import { Field, type FieldAttributes, TextField } from '../../ui/Field.tsx';
import { Notice } from '../../ui/Notice.tsx';
import type { ControlProps } from '../form/context.ts';
import { Labelled } from '../form/Fields.tsx';
import { LinkPicker } from '../form/LinkPicker.tsx';
import { asText } from '../form/values.ts';
import { Progress } from '../media/Progress.tsx';
import { extensionsFor, Picture } from './extensions.ts';
import { cleanPastedHtml } from './pasted-html.ts';
import { type Contents, type Losses, lossesIn } from './pasted-losses.ts';
import { ContextBar, Toolbar } from './Toolbar.tsx';
import { useAttachments } from './use-attachments.ts';
import { openMarkdown } from './write-markdown.ts';
import '../../../../../templates/components/list-markers.css';
import './rich-text.css';

/** People leave out what a browser would fill in. */
function wholeAddress(typed: string): string {
  if (/^[^\s@/:]+@[^\s@/:]+\.\w+$/.test(typed)) return `mailto:${typed}`;
  return /^www\.|^[\w.-]+\.(com|ca|org|net|gov)(\/|$)/i.test(typed) ? `https://${typed}` : typed;
}

function LinkDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactElement {
  const [before] = useState<string>(() => editor.getAttributes('link').href ?? '');
  const [address, setAddress] = useState(before);
  const [words, setWords] = useState('');
  const targets = useQuery('GET /api/link-targets', {}, { dedupingInterval: 10_000 }).data;
  const needsWords = editor.state.selection.empty && !before;

  // The text cannot take the focus while the dialog is open, and the dialog would hand it to the toolbar.
  useEffect(() => () => void (editor.isDestroyed || editor.commands.focus()), [editor]);

  function save(): void {
    const href = wholeAddress(address.trim());
    const fault = href === before ? undefined : addressFault(href);
    if (fault) throw new Error(`${fault.message} ${fault.hint}`);
    const chain = editor.chain();
    const title = targets?.find((target) => target.address === href)?.title;
    const text = {
      type: 'text',
      text: words.trim() || title || address.trim(),
      marks: [{ type: 'link', attrs: { href } }],
    };
    if (needsWords) chain.insertContent(text).run();
    else chain.extendMarkRange('link').setLink({ href }).run();
  }

  function remove(): void {
    editor.commands.unsetLink();
    onClose();
  }

  return (
    <Confirm title="Link" action="Save the link" isDisabled={!address.trim()} onConfirm={save} onClose={onClose}>
      <Field label="Leads to">
        {(attributes) => <LinkPicker {...attributes} value={address} onChange={setAddress} />}
      </Field>
      {needsWords && <TextField label="Words to show" optional value={words} onChange={setWords} />}
      {before && (
        <div>
          <Button onPress={remove}>Remove the link</Button>
        </div>
      )}
    </Confirm>
  );
}

function quoted(words: string): string {
  return words && `“${words.length > 200 ? `${words.slice(0, 200)}…` : words}”`;
}

function Lost({ title, names, children }: { title: string; names: string[]; children: string }): ReactElement {
  return (
    <Notice tone="warning" title={`${title} could not come along with the text.`}>
      {children}
      <ul className="rich-lost">
        {[...new Set(names)].filter(Boolean).map((name) => (
          <li key={name}>{name}</li>
        ))}
      </ul>
    </Notice>
  );
}

/** Names what the last paste left behind. */
function PasteNotice({ phrases, links, pictures }: Losses): ReactElement {
  return (
    <>
      {phrases.length > 0 && (
        <Lost title="Some words" names={phrases.map(quoted)}>
          Compare the text with the original, and type them in.
        </Lost>
      )}
      {links.length > 0 && (
        <Lost
          title={countOf(links.length, 'link')}
          names={links.map(({ words, to }) => (words ? `${quoted(words)} to ${to}` : to))}
        >
          Select the words and use “Link”, or “Link to a new document”.
        </Lost>
      )}
      {pictures.length > 0 && (
        <Lost title={countOf(pictures.length, 'picture')} names={pictures.map(quoted)}>
          Copy each picture by itself and paste it here, or use “Add a picture”.
        </Lost>
      )}
    </>
  );
}

interface RichTextProps {
  attributes: FieldAttributes;
  markdown: string;
  onChange: (markdown: string) => void;
}

const SCHEMA = getSchema(extensionsFor());
const BARS = { top: 150, bottom: 150, left: 0, right: 0 };

/** Labels for pasted footnotes, which must not be those of any that the text has already. */
function labelsAfter(markdown: string): () => string {
  let last = Math.max(0, ...Array.from(markdown.matchAll(/\[\^(\d{1,6})\]/g), ([, label]) => Number(label)));
  return () => String(++last);
}

function RichText({ attributes, markdown, onChange }: RichTextProps): ReactElement {
  const [opened] = useState(() => ({ markdown, document: openMarkdown(markdown, SCHEMA) }));
  const [isLinking, setLinking] = useState(false);
  const [losses, setLosses] = useState<Losses>();
  const editorRef = useRef<Editor | null>(null);
  const rtf = useRef('');

  function report({ state }: Editor): void {
    const written = opened.document.write(state.doc);
    if (written === opened.markdown) return;
    opened.markdown = written;
    onChange(written);
  }

  /** The editor takes a paste in before the event ends, so what it did is known straight after. */
  function checkPaste(sent: Contents): void {
    const changes: Transaction[] = [];
    const note = ({ transaction }: { transaction: Transaction }): number => changes.push(transaction);
    editorRef.current?.on('update', note);
    queueMicrotask(() => {
      editorRef.current?.off('update', note);
      setLosses(lossesIn(sent, changes[0]));
    });
  }

  const attachments = useAttachments(editorRef);
  const [extensions] = useState(() => extensionsFor(Picture.configure({ addressOf: attachments.addressOf })));
  const named = Object.fromEntries(Object.entries(attributes).map(([name, value = '']) => [name, String(value)]));

  const editor = useTiptap({
    extensions,
    content: opened.document.content,
    injectCSS: false,
    // Pasted asterisks and underscores are signs, not Markdown.
    enablePasteRules: ['link'],
    onUpdate({ editor, transaction }) {
      attachments.follow(transaction);
      report(editor);
    },
    editorProps: {
      attributes: { ...named, class: 'rich-page', role: 'textbox', 'aria-multiline': 'true' },
      // Clear of the bars that stay above and below the text.
      scrollThreshold: BARS,
      scrollMargin: BARS,
      handleKeyDown(_, event) {
        if (event.key === 'k' && (event.ctrlKey || event.metaKey)) setLinking(true);
        return event.key === 'k' && (event.ctrlKey || event.metaKey);
      },
      handleDOMEvents: {
        paste(_, event) {
          const { clipboardData: clipboard } = event;
          rtf.current = clipboard?.getData('text/rtf') ?? '';
          // With copied words, Word and Excel also offer a picture of them.
          const words = new DOMParser().parseFromString(clipboard?.getData('text/html') ?? '', 'text/html').body
            .textContent;
          if (!clipboard?.files.length || words.trim()) return false;
          attachments.insert([...clipboard.files]);
          event.preventDefault();
          return true;
        },
      },
      handleDrop(view, { dataTransfer, clientX: left, clientY: top }, _, isMove) {
        if (isMove || !dataTransfer?.files.length) return false;
        attachments.insert([...dataTransfer.files], view.posAtCoords({ left, top })?.pos);
        return true;
      },
      transformPastedHTML(pasted) {
        const pasting = { ...attachments, rtf: rtf.current, freeLabel: labelsAfter(opened.markdown) };
        const { html, sent } = cleanPastedHtml(pasted, pasting);
        checkPaste(sent);
        return html;
      },
      handlePaste(view, { clipboardData }, slice) {
        const html = clipboardData?.getData('text/html');
        // Left to itself, the editor would run a list's first item into the line, and count plain text's lines afresh.
        const startsList = !html?.includes('data-pm-slice') && slice.content.firstChild?.type.name === 'orderedList';
        if (!startsList && (html || slice.content.childCount === 0)) return false;
        const change = view.state.tr.replaceSelection(startsList ? new Slice(slice.content, 0, 0) : slice);
        view.dispatch(change.scrollIntoView().setMeta('paste', true).setMeta('uiEvent', 'paste'));
        return true;
      },
    },
  });
  editorRef.current = editor;

  // Changed from outside, as when a list's items swap places.
  useEffect(() => {
    if (markdown === opened.markdown) return;
    Object.assign(opened, { markdown, document: openMarkdown(markdown, SCHEMA) });
    editor.chain().setMeta('addToHistory', false).setContent(opened.document.content, { emitUpdate: false }).run();
  }, [markdown, opened, editor]);

  return (
    <>
      <div className="rich">
        <Toolbar editor={editor} onLink={() => setLinking(true)} onFiles={attachments.insert} />
        <EditorContent editor={editor} />
        <ContextBar editor={editor} />
      </div>
      {losses && <PasteNotice {...losses} />}
      <Progress queue={attachments.queue} />
      {isLinking && <LinkDialog editor={editor} onClose={() => setLinking(false)} />}
    </>
  );
}

export default function RichTextControl({ field, path, value, onChange }: ControlProps): ReactElement {
  const [showsSource, setShowsSource] = useState(false);
  const markdown = asText(value);
  return (
    <Labelled field={field} path={path}>
      {(attributes) => (
        <>
          {showsSource ? (
            <textarea
              className="input rich-source"
              {...attributes}
              value={markdown}
              onChange={({ target }) => onChange(target.value)}
            />
          ) : (
            <RichText attributes={attributes} markdown={markdown} onChange={onChange} />
          )}
          <button type="button" className="link-button rich-switch" onClick={() => setShowsSource(!showsSource)}>
            {showsSource ? 'Edit as formatted text' : 'Edit as Markdown'}
          </button>
        </>
      )}
    </Labelled>
  );
}
