import { useRegisterMutation, type ConsentText, type Registration } from '@dopusk/api-client/accounts';
import { checkEmail, checkInn, checkPhone } from '@dopusk/ru';
import { CheckField, DialogButton, Form, optional, required, TextField, ticked, useApiForm } from '@dopusk/ui';
import { Text } from '@mantine/core';
import { storedPromo } from './promo';

const BLANK = { name: '', email: '', phone: '', company_name: '', inn: '', consent: false };

interface DetailsFormProps {
  consent: ConsentText;
  former?: Registration;
  onSent: (details: Registration) => void;
}

export function DetailsForm({ consent, former, onSent }: DetailsFormProps) {
  const [register] = useRegisterMutation();
  const form = useApiForm<Omit<Registration, 'consent_version'>, Registration>({
    initialValues: former ?? BLANK,
    rules: {
      name: required(),
      email: required(checkEmail),
      phone: optional(checkPhone),
      company_name: required(),
      inn: required(checkInn),
      consent: ticked('Без согласия создать кабинет нельзя'),
    },
    submit(values) {
      const body = { ...values, consent_version: consent.version, promo: storedPromo() };
      return {
        unwrap: () =>
          register({ body })
            .unwrap()
            .then(() => body),
      };
    },
    onDone: onSent,
  });
  return (
    <Form form={form} submitLabel="Получить код" warnsOnLeave={false} wideButton>
      <TextField label="ФИО" size="md" autoComplete="name" {...form.field('name')} />
      <TextField label="Почта" size="md" type="email" autoComplete="email" {...form.field('email')} />
      <TextField label="Телефон" size="md" mask="phone" autoComplete="tel" {...form.field('phone')} />
      <TextField label="Название компании" size="md" autoComplete="organization" {...form.field('company_name')} />
      <TextField label="ИНН" size="md" mask="digits" {...form.field('inn')} />
      <div>
        <CheckField label="Даю согласие на обработку персональных данных" {...form.field('consent')} />
        <DialogButton
          variant="subtle"
          size="compact-sm"
          ml={24}
          mt={4}
          dialogSize="lg"
          label="Прочитать согласие"
          title="Согласие на обработку персональных данных"
        >
          {() => (
            <Text size="sm" style={{ whiteSpace: 'pre-wrap' }}>
              {`${consent.text}\n\nВерсия ${consent.version}`}
            </Text>
          )}
        </DialogButton>
      </div>
    </Form>
  );
}
