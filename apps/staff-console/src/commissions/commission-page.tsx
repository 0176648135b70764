import {
  useCreateCommissionMutation,
  useDeleteCommissionMutation,
  useGetCommissionQuery,
  useUpdateCommissionMutation,
  type Commission,
  type CommissionInput,
} from '@dopusk/api-client/groups';
import { pathTo } from '@dopusk/roles';
import { useRouteIds } from '@dopusk/shell';
import {
  ConfirmButton,
  DateField,
  FieldRow,
  Form,
  Loaded,
  Page,
  Panel,
  required,
  SelectField,
  TextField,
  useApiForm,
} from '@dopusk/ui';
import { Box, Button, CloseButton, Group } from '@mantine/core';
import { skipToken } from '@reduxjs/toolkit/query';
import { useNavigate } from 'react-router-dom';

const ROLES = [
  ['chair', 'Председатель'],
  ['deputy', 'Заместитель'],
  ['member', 'Член комиссии'],
] as const;
const MEMBER = { role: 'member', name: '' } as const;
const BLANK: CommissionInput = {
  name: '',
  order_number: '',
  order_date: '',
  members: [{ role: 'chair', name: '' }, MEMBER, MEMBER],
};

function CommissionForm({ commission }: { commission?: Commission }) {
  const navigate = useNavigate();
  const [create] = useCreateCommissionMutation();
  const [update] = useUpdateCommissionMutation();
  const [remove] = useDeleteCommissionMutation();
  const toList = () => navigate(pathTo('commissions'));
  const initialValues: CommissionInput = commission ?? BLANK;
  const form = useApiForm({
    initialValues,
    rules: { name: required(), order_number: required(), order_date: required(), members: { name: required() } },
    submit: (body) => (commission ? update({ id: commission.id, body }) : create({ body })),
    saved: 'Комиссия сохранена',
    onDone: toList,
  });
  const { members } = form.values;
  const removal = commission && (
    <ConfirmButton
      destructive
      label="Удалить"
      question={`Удалить «${commission.name}»?`}
      consequence="Вернуть комиссию будет нельзя."
      onConfirm={() => remove({ id: commission.id }).unwrap().then(toList)}
    />
  );
  return (
    <Page
      title={commission?.name ?? 'Новая комиссия'}
      width="narrow"
      back={{ to: pathTo('commissions'), label: 'Комиссии' }}
      actions={removal}
    >
      <Form form={form}>
        <Panel title="Приказ о создании" description="Его номер и дата печатаются в каждом протоколе.">
          <TextField label="Название комиссии" {...form.field('name')} />
          <FieldRow>
            <TextField label="Номер приказа" {...form.field('order_number')} />
            <DateField label="Дата приказа" {...form.field('order_date')} />
          </FieldRow>
        </Panel>
        <Panel title="Состав" description="Председатель и ещё не меньше двух человек. Выданные протоколы не изменятся.">
          {members.map((_, index) => (
            <Group key={index} role="group" aria-label={`Участник ${index + 1}`} align="flex-start" gap="xs">
              <SelectField label="Роль" options={ROLES} {...form.field(`members.${index}.role`)} />
              <Box flex="3 1 220px">
                <TextField label="ФИО" {...form.field(`members.${index}.name`)} />
              </Box>
              <Box flex="2 1 160px">
                <TextField label="Должность" {...form.field(`members.${index}.position`)} />
              </Box>
              {members.length > BLANK.members.length && (
                <CloseButton
                  mt={28}
                  aria-label="Убрать из состава"
                  onClick={() =>
                    form.set(
                      'members',
                      members.filter((_member, place) => place !== index),
                    )
                  }
                />
              )}
            </Group>
          ))}
          <Button variant="default" mr="auto" onClick={() => form.set('members', [...members, MEMBER])}>
            Добавить человека
          </Button>
        </Panel>
      </Form>
    </Page>
  );
}

export default function CommissionPage() {
  const { commission_id } = useRouteIds<'commissionEdit'>();
  const query = useGetCommissionQuery(commission_id ? { id: commission_id } : skipToken);
  return commission_id ? (
    <Loaded query={query}>{(commission) => <CommissionForm commission={commission} />}</Loaded>
  ) : (
    <CommissionForm />
  );
}
