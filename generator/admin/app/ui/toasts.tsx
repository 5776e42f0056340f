import type { ReactElement } from 'react';
import {
  Text,
  UNSTABLE_Toast as Toast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastQueue as ToastQueue,
  UNSTABLE_ToastRegion as ToastRegion,
} from 'react-aria-components';
import { Button, IconButton } from './Button.tsx';
import { X } from './icons.ts';
import './toasts.css';

interface Message {
  text: string;
  action?: { label: string; onPress: () => void } | undefined;
}

const SECONDS_SHOWN = 10;
const queue = new ToastQueue<Message>({ maxVisibleToasts: 1 });
let shown: string | undefined;

/** Says briefly that something was done. It goes away, so its action must be on offer somewhere else too. */
export function toast(text: string, action?: Message['action']): void {
  if (shown) queue.close(shown);
  shown = queue.add({ text, action }, { timeout: SECONDS_SHOWN * 1000 });
}

export function Toasts(): ReactElement {
  return (
    <ToastRegion className="toasts" queue={queue}>
      {({ toast: item }) => {
        const { text, action } = item.content;
        return (
          <Toast className="toast on-dark" toast={item}>
            <ToastContent>
              <Text slot="title">{text}</Text>
            </ToastContent>
            {action && (
              <Button slot="close" aria-label={action.label} onPress={action.onPress}>
                {action.label}
              </Button>
            )}
            <IconButton slot="close" label="Dismiss" icon={X} />
          </Toast>
        );
      }}
    </ToastRegion>
  );
}
