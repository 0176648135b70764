import { Button, Modal, type ButtonProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';

interface DialogButtonProps extends Omit<ButtonProps, 'children'> {
  label: string;
  title?: string;
  dialogSize?: 'md' | 'lg' | 'xl' | `${number}rem`;
  /** Mounted only while the dialog is open, so its form and queries start afresh each time. */
  children: (close: () => void) => ReactNode;
}

export function DialogButton({ label, title = label, dialogSize, children, ...button }: DialogButtonProps) {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button {...button} onClick={open}>
        {label}
      </Button>
      <Modal opened={opened} onClose={close} title={title} size={dialogSize} closeOnClickOutside={false}>
        {children(close)}
      </Modal>
    </>
  );
}
