import { useSendTrainingEnquiryMutation } from '@dopusk/api-client/enquiries';
import { checkEmail, checkInn, checkPhone } from '@dopusk/ru';
import { FieldRow, Form, Notice, optional, ParagraphField, required, TextField, useApiForm } from '@dopusk/ui';
import { IconCheck } from '@tabler/icons-react';
import { ConsentField, consentRule } from './consent-field';

export function EnquiryForm() {
  const [send, { isSuccess }] = useSendTrainingEnquiryMutation();
  const form = useApiForm({
    initialValues: { name: '', phone: '', email: '', company_name: '', inn: '', message: '', consent: false },
    rules: {
      name: required(),
      phone: optional(checkPhone),
      email: optional(checkEmail),
      inn: optional(checkInn),
      consent: consentRule,
    },
    submit: (body) => send({ body }),
  });
  if (isSuccess) {
    return (
      <div role="status">
        <Notice icon={IconCheck} color="brand" title="Вопрос отправлен" text="Менеджер ответит в рабочее время." />
      </div>
    );
  }
  return (
    <Form form={form} submitLabel="Отправить" warnsOnLeave={false} wideButton>
      <TextField label="Как к вам обращаться" autoComplete="name" {...form.field('name')} />
      <FieldRow>
        <TextField label="Телефон" mask="phone" autoComplete="tel" {...form.field('phone')} />
        <TextField label="Почта" type="email" autoComplete="email" {...form.field('email')} />
        <TextField label="Компания" autoComplete="organization" {...form.field('company_name')} />
        <TextField label="ИНН" mask="digits" {...form.field('inn')} />
      </FieldRow>
      <ParagraphField label="Кого и чему нужно обучить" {...form.field('message')} />
      <ConsentField {...form.field('consent')} />
    </Form>
  );
}
