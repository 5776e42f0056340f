// Pictures and documents that are put into the text. Each takes its place at once, and its name when its upload ends.
import type { Editor } from '@tiptap/core';
import type { Transaction } from '@tiptap/pm/state';
import { type RefObject, useRef, useState } from 'react';
import type { Upload } from '../../../api/records.ts';
import { toast } from '../../ui/toasts.tsx';
import { fileNamed, useEditor } from '../form/context.ts';
import type { Sending, UploadQueue } from '../media/UploadQueue.ts';
import { useUploads } from '../media/use-uploads.ts';

export interface Attachments {
  queue: UploadQueue;
  /** Starts a picture's upload, and gives the number that it waits under. */
  bringIn(file: File): string;
  insert(files: File[], at?: number): void;
  /** Call it after each change, which may move a link's place, or bring back a picture that was still waiting. */
  follow(change: Transaction): void;
  addressOf(name: string, waiting: string): string | undefined;
}

export function useAttachments(editorRef: RefObject<Editor | null>): Attachments {
  const form = useRef(useEditor());
  form.current = useEditor();
  const [addresses] = useState(() => new Map<string, string>());

  /** By the number that each waited under. One that was given up has no name. */
  const [outcomes] = useState(() => new Map<string, string | undefined>());

  /** Where each document's link is to go, which need not be where the cursor is by the time it arrives. */
  const [places] = useState(() => new Map<number, { from: number; to: number }>());

  function settle(): void {
    const editor = editorRef.current;
    if (!editor || editor.isDestroyed || outcomes.size === 0) return;
    const { tr, doc } = editor.state;
    doc.descendants((node, at) => {
      if (!outcomes.has(node.attrs.waiting)) return;
      const [place, name] = [tr.mapping.map(at), outcomes.get(node.attrs.waiting)];
      if (name) tr.setNodeAttribute(place, 'name', name).setNodeAttribute(place, 'waiting', '');
      else tr.delete(place, place + 1);
    });
    if (tr.docChanged) editor.view.dispatch(tr.setMeta('addToHistory', false));
  }

  function end({ id }: Sending, name?: string): void {
    outcomes.set(String(id), name);
    settle();
  }

  function arrive(upload: Upload, sending: Sending): undefined {
    const editor = editorRef.current;
    if (!editor || editor.isDestroyed) {
      toast(`${sending.file.name} arrived after you left the text, so it is not in it. Add it again.`);
      return;
    }
    const name = form.current.attach(upload);
    addresses.set(name, upload.file.url);
    if (upload.file.kind === 'image') {
      end(sending, name);
      return;
    }
    const { from, to } = places.get(sending.id) ?? editor.state.selection;
    const { tr, schema } = editor.state;
    const link = schema.mark('link', { href: name });
    if (from < to) tr.addMark(from, to, link);
    else tr.insert(from, schema.text(sending.file.name.replace(/\.\w+$/, ''), [link]));
    editor.view.dispatch(tr);
  }

  const queue = useUploads({ onArrive: arrive, onGiveUp: end });

  function bringIn(file: File): string {
    const waiting = String(queue.add([file])[0]?.id);
    addresses.set(waiting, URL.createObjectURL(file));
    return waiting;
  }

  return {
    queue,
    bringIn,
    follow({ mapping }) {
      for (const [id, { from, to }] of places) places.set(id, { from: mapping.map(from, -1), to: mapping.map(to, -1) });
      settle();
    },
    insert(files, at) {
      const isPicture = (file: File): boolean => queue.kindOf(file) === 'image';
      const editor = editorRef.current;
      if (!editor) return;
      const { from, to } = at === undefined ? editor.state.selection : { from: at, to: at };
      for (const { id } of queue.add(files.filter((file) => !isPicture(file)))) places.set(id, { from, to });
      const content = files.filter(isPicture).map((file) => ({ type: 'picture', attrs: { waiting: bringIn(file) } }));
      editor.view.focus();
      if (content.length > 0) editor.commands.insertContentAt({ from, to }, content);
    },
    addressOf: (name, waiting) => addresses.get(waiting || name) ?? fileNamed(form.current.files, name)?.url,
  };
}
