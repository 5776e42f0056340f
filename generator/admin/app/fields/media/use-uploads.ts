import { useEffect, useState } from 'react';
import { commonest } from '../../../../../runtime/shared/text/count.ts';
import { compareNatural } from '../../../../../runtime/shared/text/fold.ts';
import type { Values } from '../../../../../templates/kit/description.ts';
import type { Upload } from '../../../api/records.ts';
import { useAdmin } from '../../frame/context.ts';
import { toast } from '../../ui/toasts.tsx';
import { type ControlProps, fileNamed, firstOfKind, useEditor } from '../form/context.ts';
import { asList, asText, asValues } from '../form/values.ts';
import { isWanted } from './DropArea.tsx';
import { type Receiver, type Sending, UploadQueue } from './UploadQueue.ts';

/** Queues that are still sending, though their control has left the screen. */
const unattended = new Map<string, UploadQueue>();

/** A queue that picks up by itself when the connection comes back. */
export function useQueue(receiver: Receiver, resumed?: UploadQueue): UploadQueue {
  const { limits, isSignedIn } = useAdmin();
  const [queue] = useState(() => resumed ?? new UploadQueue(limits, receiver));
  queue.receiver = receiver;
  useEffect(() => {
    if (isSignedIn) queue.retry();
    addEventListener('online', queue.retry);
    return () => removeEventListener('online', queue.retry);
  }, [queue, isSignedIn]);
  return queue;
}

/** A queue for one control of the editor. Publishing waits for it. A control with an `id` gets it back on return. */
export function useUploads(receiver: Receiver, id?: string): UploadQueue {
  const { hold, record } = useEditor();
  const name = id && `${record.summary.key} ${id}`;
  const queue = useQueue(receiver, name ? unattended.get(name) : undefined);
  useEffect(() => {
    const release = hold(queue);
    if (name) unattended.delete(name);
    return () => {
      if (name) unattended.set(name, queue);
      queue
        .finish()
        // The control would have said so, but may no longer be there.
        .catch(({ message }: Error) => toast(message))
        .finally(() => {
          release();
          if (name && unattended.get(name) === queue) unattended.delete(name);
        });
    };
  }, [queue, hold, name]);
  return queue;
}

function stemOf({ name }: File): string {
  return name.replace(/\.[^.]*$/, '');
}

interface Arrivals {
  byName: Map<string, { id: number; hash: string }>;
  days: string[];
}

/** What each queue has brought so far. It lasts as long as the queue, which may outlive the control. */
const arrivals = new WeakMap<UploadQueue, Arrivals>();

/** Adds photos in the order of their names, however they arrive, and fills in a blank title and date from them. */
export function useAlbumUploads(
  photos: Values[],
  onChange: ControlProps['onChange'],
  id: string,
): { queue: UploadQueue; take: (files: File[], folder?: string) => void } {
  const [editor, { limits }] = [useEditor(), useAdmin()];
  const queue = useUploads({ kind: 'image', room: limits.filesPerRecord - photos.length, onArrive }, id);
  const arrived: Arrivals = arrivals.get(queue) ?? { byName: new Map(), days: [] };
  arrivals.set(queue, arrived);

  function isHere({ hash, file }: Upload): boolean {
    return photos.some((photo) => {
      const name = asText(photo.file);
      // The same original always gives the same reduced copy.
      const isTwin = name === file.name && fileNamed(editor.files, name)?.bytes === file.bytes;
      return isTwin || arrived.byName.get(name)?.hash === hash;
    });
  }

  function dateFrom({ takenOn }: Upload): void {
    const field = firstOfKind(editor, 'date', 'roughDate');
    if (!field || !takenOn) return;
    const guessed = commonest(arrived.days);
    arrived.days.push(takenOn);
    const guess = commonest(arrived.days);
    editor.setValue([field.name], (typed) => (typed && typed !== guessed ? typed : guess));
  }

  function onArrive(upload: Upload, { id }: Sending): string | undefined {
    if (isHere(upload)) return 'The same photo is here already.';
    const file = editor.attach(upload);
    arrived.byName.set(file, { id, hash: upload.hash });
    onChange((current) => {
      const list = asList(current);
      if (list.some((photo) => asValues(photo).file === file)) return list;
      const later = list.findIndex((photo) => (arrived.byName.get(asText(asValues(photo).file))?.id ?? 0) > id);
      return list.toSpliced(later < 0 ? list.length : later, 0, { file });
    });
    if (!editor.record.published) dateFrom(upload);
    return undefined;
  }

  return {
    queue,
    take(files, folder) {
      queue.add(files.filter(isWanted).sort((a, b) => compareNatural(stemOf(a), stemOf(b))));
      const title = firstOfKind(editor, 'line');
      if (folder && title?.required) editor.setValue([title.name], (typed) => typed || folder);
    },
  };
}
