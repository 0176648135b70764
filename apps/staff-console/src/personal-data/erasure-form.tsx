import { useErasePersonalDataMutation, type ErasureRequest, type PersonalData } from '@dopusk/api-client/privacy';
import { ERASURE_REASON_TITLES } from '@dopusk/ru';
import { Form, required, SelectField, TextField, useApiForm } from '@dopusk/ui';
import { Alert, Button } from '@mantine/core';

const REASONS = ['demanded', 'consent_withdrawn', 'purpose_achieved', 'unlawful'] as const;

export function ErasureForm({ person, close }: { person: PersonalData; close: () => void }) {
  const [erase] = useErasePersonalDataMutation();
  const initialValues: Required<ErasureRequest> = { reason: 'demanded', grounds: '', confirmation: '' };
  const form = useApiForm({
    initialValues,
    rules: { confirmation: required() },
    submit: (body) => erase({ id: person.id, body }),
    saved: 'Данные уничтожены, акт составлен',
    onDone: close,
  });
  const cancel = (
    <Button variant="default" onClick={close}>
      Не сейчас
    </Button>
  );
  return (
    <Form form={form} submitLabel="Уничтожить навсегда" destructive secondary={cancel} warnsOnLeave={false}>
      <Alert color="red">Отменить это нельзя. Если человек просил копию своих данных, сначала скачайте её.</Alert>
      <SelectField
        {...form.field('reason')}
        label="Причина"
        options={REASONS.map((reason) => [reason, ERASURE_REASON_TITLES[reason]] as const)}
      />
      <TextField
        {...form.field('grounds')}
        label="Основание"
        description="Попадёт в акт: например, номер и дата заявления"
      />
      <TextField
        {...form.field('confirmation')}
        label="ФИО для подтверждения"
        description={`Введите: ${person.name}`}
      />
    </Form>
  );
}
