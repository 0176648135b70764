import { useDeactivateUserMutation } from '@dopusk/api-client/accounts';
import { pathTo } from '@dopusk/roles';
import { formatPhone } from '@dopusk/ru';
import { ConfirmButton, Entry, Truncated } from '@dopusk/ui';

export const DEACTIVATION = 'Вход закроется сразу и на всех устройствах. Заявки, результаты и документы сохранятся.';

export function ContactsCell({ email, phone }: { email: string | null; phone: string | null }) {
  const formatted = phone && formatPhone(phone);
  if (!email) return formatted;
  const [name, domain] = email.split('@');
  return (
    <Entry note={formatted}>
      {name}
      <wbr />@{domain}
    </Entry>
  );
}

export function CompanyLinks({ companies }: { companies: { id: number; name: string }[] }) {
  return companies.map(({ id, name }) => (
    <Entry key={id} to={pathTo('companyEmployees', { company_id: id })}>
      <Truncated text={name} />
    </Entry>
  ));
}

export function DeactivateButton({ user: { id, name } }: { user: { id: number; name: string } }) {
  const [deactivate] = useDeactivateUserMutation();
  return (
    <ConfirmButton
      label="Отключить"
      question={`Отключить пользователя «${name}»?`}
      consequence={DEACTIVATION}
      destructive
      button={{ size: 'xs' }}
      onConfirm={() => deactivate({ id }).unwrap()}
    />
  );
}
