import {
  useReturnMintrudRecordMutation,
  useSetRegistryNumberMutation,
  type MintrudRecord,
} from '@dopusk/api-client/registries';
import { CheckField, DialogButton, Form, TextField, useApiForm } from '@dopusk/ui';
import { Group, Text } from '@mantine/core';
import { NEXT_STEPS } from './mintrud-status';

interface RecordFormProps {
  record: MintrudRecord;
  onDone: () => void;
}

function NumberForm({ record, onDone }: RecordFormProps) {
  const [save] = useSetRegistryNumberMutation();
  const form = useApiForm({
    initialValues: { registry_number: record.registry_number ?? '' },
    submit: ({ registry_number }) => save({ id: record.id, body: { registry_number: registry_number.trim() || null } }),
    onDone,
  });
  return (
    <Form form={form} warnsOnLeave={false}>
      <Text size="sm">{record.program_title}</Text>
      <TextField
        label="Номер в реестре"
        description="Уже выданные документы от этого не меняются"
        {...form.field('registry_number')}
      />
    </Form>
  );
}

function ReturnForm({ record, onDone }: RecordFormProps) {
  const [save] = useReturnMintrudRecordMutation();
  const form = useApiForm({
    initialValues: { refusal: '', whole_set: true },
    submit: (body) => save({ id: record.id, body }),
    saved: 'Можно отправить заново',
    onDone,
  });
  return (
    <Form form={form} submitLabel="Вернуть" warnsOnLeave={false}>
      <Text size="sm">
        Сначала убедитесь, что в кабинете реестра этой записи нет: иначе человек попадёт туда дважды.
      </Text>
      <TextField label="Причина отказа" description="Если кабинет отклонил набор" {...form.field('refusal')} />
      <CheckField label="Вместе со всеми записями того же набора или файла" {...form.field('whole_set')} />
    </Form>
  );
}

export function RecordActions({ record }: { record: MintrudRecord }) {
  return (
    <Group gap="xs" wrap="nowrap" justify="flex-end">
      {record.status in NEXT_STEPS && (
        <DialogButton
          size="xs"
          variant="default"
          label="Вернуть"
          title={`Вернуть в неотправленные: ${record.learner_name}`}
        >
          {(close) => <ReturnForm record={record} onDone={close} />}
        </DialogButton>
      )}
      <DialogButton size="xs" variant="default" label="Номер" title={`Номер в реестре: ${record.learner_name}`}>
        {(close) => <NumberForm record={record} onDone={close} />}
      </DialogButton>
    </Group>
  );
}
