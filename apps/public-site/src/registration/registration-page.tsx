import { useGetConsentTextQuery, type Registration } from '@dopusk/api-client/accounts';
import { pathTo } from '@dopusk/roles';
import { Loaded } from '@dopusk/ui';
import { useState } from 'react';
import { AuthLinks } from '../auth/auth-links';
import { AuthPanel } from '../auth/auth-panel';
import { ApprovalStep } from './approval-step';
import { DetailsForm } from './details-form';

export default function RegistrationPage() {
  const consent = useGetConsentTextQuery();
  const [sent, setSent] = useState<Registration>();
  const [isEditing, setEditing] = useState(true);
  function awaitCode(details: Registration) {
    setSent(details);
    setEditing(false);
  }
  if (sent && !isEditing) return <ApprovalStep details={sent} onBack={() => setEditing(true)} />;
  return (
    <AuthPanel
      title="Регистрация"
      description="Для тех, кто заказывает обучение. Слушателям регистрироваться не нужно: логин выдаёт работодатель."
    >
      <Loaded query={consent}>{(text) => <DetailsForm consent={text} former={sent} onSent={awaitCode} />}</Loaded>
      <AuthLinks links={{ 'У меня уже есть кабинет': pathTo('auth') }} />
    </AuthPanel>
  );
}
