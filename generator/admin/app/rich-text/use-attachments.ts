// Pictures and documents that are put into the text. Each takes its place at once, and its name when its upload ends.
import type { Editor } from '@tiptap/core';
import { type RefObject, useRef, useState } from 'react';
import type { Upload } from '../../api/records.ts';
import { useEditor } from '../form/context.ts';
import type { Sending, UploadQueue } from '../media/UploadQueue.ts';
import { useUploads } from '../media/use-uploads.ts';
import { toast } from '../ui/toasts.tsx';

export interface Attachments {
  queue: UploadQueue;
  /** Starts a picture's upload, and gives the number that it waits under. */
  bringIn(file: File): string;
  insert(files: File[], at?: number): void;
  /** Names the pictures whose uploads have ended. Undo or a paste can bring back one that was still waiting. */
  settle(): void;
  addressOf(name: string, waiting: string): string | undefined;
}

export function useAttachments(editorRef: RefObject<Editor | null>): Attachments {
  const form = useRef(useEditor());
  form.current = useEditor();
  const [addresses] = useState(() => new Map<string, string>());

  /** By the number that each waited under. One that was given up has no name. */
  const [outcomes] = useState(() => new Map<string, string | undefined>());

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
    const link = { type: 'link', attrs: { href: name } };
    const text = { type: 'text', text: sending.file.name.replace(/\.\w+$/, ''), marks: [link] };
    if (editor.state.selection.empty) editor.chain().insertContent(text).unsetMark('link').run();
    else editor.commands.setLink(link.attrs);
  }

  const queue = useUploads({
    onArrive: arrive,
    onGiveUp: end,
  });

  function bringIn(file: File): string {
    const waiting = String(queue.add([file])[0]?.id);
    addresses.set(waiting, URL.createObjectURL(file));
    return waiting;
  }

  return {
    queue,
    bringIn,
    settle,
    insert(files, at) {
      const isPicture = (file: File): boolean => queue.kindOf(file) === 'image';
      queue.add(files.filter((file) => !isPicture(file)));
      const content = files.filter(isPicture).map((file) => ({ type: 'picture', attrs: { waiting: bringIn(file) } }));
      const editor = editorRef.current;
      if (editor && content.length > 0)
        editor
          .chain()
          .focus()
          .insertContentAt(at ?? editor.state.selection, content)
          .run();
    },
    addressOf: (name, waiting) =>
      addresses.get(waiting || name) ??
      form.current.files.find((file) => file.name.toLowerCase() === name.toLowerCase())?.url,
  };
}
