import { checkEmail, checkPhone } from '@dopusk/ru';
import { optional, required, TextField, type ApiForm } from '@dopusk/ui';

export const NO_CONTACTS = { name: '', email: '', phone: '' };
export const CONTACT_RULES = { name: required(), email: required(checkEmail), phone: optional(checkPhone) };
export const INVITED = 'Доступ открыт, письмо с логином поставлено в очередь';

export function ContactFields({ form }: { form: Pick<ApiForm<typeof NO_CONTACTS>, 'field'> }) {
  return (
    <>
      <TextField label="ФИО" {...form.field('name')} />
      <TextField label="Почта" type="email" description="Сюда придут логин и пароль" {...form.field('email')} />
      <TextField label="Телефон" mask="phone" {...form.field('phone')} />
    </>
  );
}
