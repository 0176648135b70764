import type { Issuance } from '@dopusk/api-client/documents';
import { usePrepareFlowProtocolsMutation, useSetFlowProtocolNumberMutation } from '@dopusk/api-client/groups';
import { CheckField, DataTable, DialogButton, Form, TextField, useApiForm } from '@dopusk/ui';
import { Text } from '@mantine/core';
import { CommissionPicker } from './commission-picker';

type Office = Issuance['offices'][number];

interface Props {
  flowId: number;
  office: Office;
  close: () => void;
}

function FlowSettingsForm({ flowId, office, close }: Props) {
  const [prepare] = usePrepareFlowProtocolsMutation();
  const form = useApiForm({
    initialValues: { commission_id: office.commission_id, to_mintrud: office.to_mintrud },
    submit: ({ commission_id, to_mintrud }) =>
      prepare({ id: flowId, body: { commission_id: commission_id ?? undefined, to_mintrud, geo: office.geo } }),
    saved: 'Комиссия назначена',
    onDone: close,
  });
  return (
    <Form form={form} warnsOnLeave={false}>
      <Text>
        Для всех незавершённых групп потока: {office.branch_name ?? 'головной офис'}. Филиал выбирают на странице
        группы.
      </Text>
      <CommissionPicker initialName={office.commission_name} {...form.field('commission_id')} />
      <CheckField label="Передавать результаты в реестр Минтруда" {...form.field('to_mintrud')} />
    </Form>
  );
}

function FlowNumberForm({ flowId, office, close }: Props) {
  const [setNumber] = useSetFlowProtocolNumberMutation();
  const form = useApiForm({
    initialValues: { protocol_code: office.protocol_number },
    submit: ({ protocol_code }) => setNumber({ id: flowId, body: { protocol_code, geo: office.geo } }),
    saved: 'Номер сохранён',
    onDone: close,
  });
  return (
    <Form form={form} warnsOnLeave={false}>
      <TextField label="Номер протокола" placeholder="Следующий по порядку" {...form.field('protocol_code')} />
    </Form>
  );
}

/** The protocols that a flow's issue would make. */
export function FlowOffices({ flowId, offices }: { flowId: number; offices: Office[] }) {
  return (
    <DataTable
      rows={offices.map((office, id) => ({ ...office, id }))}
      columns={[
        { title: 'Протокол выдаёт', cell: ({ branch_name }) => branch_name ?? 'Головной офис' },
        { title: 'Групп', kind: 'number', cell: ({ groups_count }) => groups_count },
        { title: 'Комиссия', cell: ({ commission_name }) => commission_name ?? 'Не назначена' },
        { title: 'Номер', cell: ({ protocol_number }) => protocol_number ?? 'По порядку' },
        {
          title: 'Назначить комиссию',
          kind: 'control',
          cell: (office) => (
            <DialogButton size="xs" variant="default" label="Комиссия" title="Комиссия потока">
              {(close) => <FlowSettingsForm {...{ flowId, office, close }} />}
            </DialogButton>
          ),
        },
        {
          title: 'Задать номер',
          kind: 'control',
          cell: (office) => (
            <DialogButton size="xs" variant="default" label="Свой номер" title="Номер протокола потока">
              {(close) => <FlowNumberForm {...{ flowId, office, close }} />}
            </DialogButton>
          ),
        },
      ]}
    />
  );
}
