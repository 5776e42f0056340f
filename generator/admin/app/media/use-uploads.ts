import { useEffect, useState } from 'react';
import { useEditor } from '../form/context.ts';
import { useAdmin } from '../frame/context.ts';
import { toast } from '../ui/toasts.tsx';
import { type Receiver, UploadQueue } from './UploadQueue.ts';

/** A queue that picks up by itself when the connection comes back. */
export function useQueue(receiver: Receiver): UploadQueue {
  const { limits, isSignedIn } = useAdmin();
  const [queue] = useState(() => new UploadQueue(limits, receiver));
  queue.receiver = receiver;
  useEffect(() => {
    if (isSignedIn) queue.retry();
    addEventListener('online', queue.retry);
    return () => removeEventListener('online', queue.retry);
  }, [queue, isSignedIn]);
  return queue;
}

/** A queue for one control of the editor. Publishing waits for it. */
export function useUploads(receiver: Receiver): UploadQueue {
  const [queue, { hold }] = [useQueue(receiver), useEditor()];
  useEffect(() => {
    const release = hold(queue);
    // Files go on arriving after their control has left the screen, where a failure could no longer be seen.
    return () => {
      queue
        .finish()
        .catch(({ message }: Error) => toast(message))
        .finally(release);
    };
  }, [queue, hold]);
  return queue;
}
