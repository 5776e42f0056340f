import { type ReactElement, type ReactNode, useState } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button, type ButtonProps, IconButton } from './Button.tsx';
import { X } from './icons.ts';
import { Failure } from './Notice.tsx';
import { submitting, useAction } from './use-action.ts';
import './Dialog.css';

interface DialogProps {
  title: string;
  /** Without it, the dialog cannot be dismissed. */
  onClose?: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. On a phone it rises from the bottom. */
export function Dialog({ title, onClose, wide, children }: DialogProps): ReactElement {
  return (
    <ModalOverlay className="backdrop" isOpen isDismissable={Boolean(onClose)} onOpenChange={onClose}>
      <Modal className={wide ? 'dialog dialog-wide' : 'dialog'}>
        <AriaDialog>
          <header className="bar">
            <Heading slot="title">{title}</Heading>
            {onClose && <IconButton label="Close" icon={X} onPress={onClose} />}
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
    dialog.onClose?.();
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

/** A button that opens a dialog. */
export function DialogButton({
  dialog,
  ...button
}: ButtonProps & { dialog(onClose: () => void): ReactNode }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onPress={() => setOpen(true)} />
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
