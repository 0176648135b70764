import { Button, Modal, type ButtonProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { GuardedForms, hasUnsaved, LeavingQuestion } from '../form/unsaved-forms';
import type { FormState } from '../form/use-api-form';

interface DialogButtonProps extends Omit<ButtonProps, 'children'> {
  label: string;
  title?: string;
  dialogSize?: 'md' | 'lg' | 'xl' | `${number}rem`;
  /** Mounted only while the dialog is open, so its form and queries start afresh each time. */
  children: (close: () => void) => ReactNode;
}

export function DialogButton({ label, title = label, dialogSize, children, ...button }: DialogButtonProps) {
  const [opened, { open, close }] = useDisclosure();
  const [forms] = useState(() => new Set<FormState>());
  const [isAsking, setAsking] = useState(false);
  function leave() {
    setAsking(false);
    close();
  }
  return (
    <>
      <Button {...button} onClick={open}>
        {label}
      </Button>
      <Modal
        opened={opened}
        onClose={() => (hasUnsaved(forms) ? setAsking(true) : close())}
        closeOnEscape={!isAsking}
        title={title}
        size={dialogSize}
        closeOnClickOutside={false}
      >
        <GuardedForms value={forms}>{children(close)}</GuardedForms>
        {/* Mounted late, or the Escape that opens it would close it too. */}
        {isAsking && <LeavingQuestion opened onStay={() => setAsking(false)} onLeave={leave} />}
      </Modal>
    </>
  );
}
