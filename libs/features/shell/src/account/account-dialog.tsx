import { Modal } from '@mantine/core';
import { Contacts } from './contacts';
import { PasswordForm } from './password-form';

export type AccountTopic = 'password' | 'contacts';

export default function AccountDialog({ topic, onClose }: { topic: AccountTopic; onClose: () => void }) {
  const isPassword = topic === 'password';
  return (
    <Modal opened onClose={onClose} title={isPassword ? 'Смена пароля' : 'Почта и телефон'} closeOnClickOutside={false}>
      {isPassword ? <PasswordForm onDone={onClose} /> : <Contacts />}
    </Modal>
  );
}
