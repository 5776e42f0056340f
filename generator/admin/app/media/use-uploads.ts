import { useEffect, useState } from 'react';
import { useEditor } from '../form/context.ts';
import { useAdmin } from '../frame/context.ts';
import { type Receiver, UploadQueue } from './UploadQueue.ts';

/** A queue for one control. Publishing waits for it, and it picks up by itself when the connection comes back. */
export function useUploads(receiver: Omit<Receiver, 'onBusy'>): UploadQueue {
  const [{ limits, isSignedIn }, { hold }] = [useAdmin(), useEditor()];
  const [queue] = useState(() => new UploadQueue(limits, { ...receiver, onBusy: hold }));
  queue.receiver = { ...receiver, onBusy: hold };
  useEffect(() => {
    if (isSignedIn) queue.retry();
    addEventListener('online', queue.retry);
    return () => removeEventListener('online', queue.retry);
  }, [queue, isSignedIn]);
  return queue;
}
