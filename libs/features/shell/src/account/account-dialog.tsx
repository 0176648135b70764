import { Modal } from '@mantine/core';
import { Contacts } from './contacts';
import { OwnData } from './own-data';
import { OwnSessions } from './own-sessions';
import { PasswordForm } from './password-form';
import { TwoFactor } from './two-factor';

const TOPICS = {
  password: { title: 'Смена пароля', Content: PasswordForm },
  contacts: { title: 'Почта и телефон', Content: Contacts },
  twoFactor: { title: 'Двухэтапный вход', Content: TwoFactor },
  sessions: { title: 'Устройства и сеансы', Content: OwnSessions },
  data: { title: 'Мои данные', Content: OwnData },
};

export type AccountTopic = keyof typeof TOPICS;

export default function AccountDialog({ topic, onClose }: { topic: AccountTopic; onClose: () => void }) {
  const { title, Content } = TOPICS[topic];
  return (
    <Modal opened onClose={onClose} title={title} closeOnClickOutside={false}>
      <Content onDone={onClose} />
    </Modal>
  );
}
