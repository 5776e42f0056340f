import type { ReactElement, ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button, IconButton } from './Button.tsx';
import { X } from './icons.ts';
import { Failure } from './Notice.tsx';
import { submitting, useAction } from './use-action.ts';
import './Dialog.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. On a phone it rises from the bottom. */
export function Dialog({ title, onClose, wide, children }: DialogProps): ReactElement {
  return (
    <ModalOverlay className="backdrop" isOpen isDismissable onOpenChange={onClose}>
      <Modal className={wide ? 'dialog dialog-wide' : 'dialog'}>
        <AriaDialog>
          <header>
            <Heading slot="title">{title}</Heading>
            <IconButton label="Close" icon={X} onPress={onClose} />
          </header>
          <div className="stack">{children}</div>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

interface ConfirmProps extends DialogProps {
  /** The words on the button, such as "Delete". */
  action: string;
  /** In place of "Cancel", where that could be read as the action. */
  dismiss?: string;
  danger?: boolean;
  isDisabled?: boolean;
  /** The dialog closes when this succeeds, and shows the error when it throws. */
  onConfirm: () => unknown;
}

/** A question, or a short form: Enter in any field confirms it. */
export function Confirm(props: ConfirmProps): ReactElement {
  const { action, dismiss = 'Cancel', danger, isDisabled, onConfirm, children, ...dialog } = props;
  const { run, isPending, error } = useAction(async () => {
    await onConfirm();
    dialog.onClose();
  });

  return (
    <Dialog {...dialog}>
      <form className="stack" onSubmit={submitting(run)}>
        {children}
        <Failure error={error} />
        <footer className="dialog-buttons">
          <Button onPress={dialog.onClose}>{dismiss}</Button>
          <Button type="submit" tone={danger ? 'danger' : 'primary'} isPending={isPending} isDisabled={isDisabled}>
            {action}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}
