import { useLinkUserMutation, useListUnlinkedUsersQuery, type UnlinkedUser } from '@dopusk/api-client/accounts';
import { formatDate } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import {
  DialogButton,
  Entry,
  Form,
  ListPage,
  required,
  SearchFilter,
  Truncated,
  useApiForm,
  useListParams,
} from '@dopusk/ui';
import { Group, Text } from '@mantine/core';
import { CompanyPicker } from '../companies/company-picker';
import { CompanyLinks, ContactsCell, DeactivateButton } from './user-cells';

function LinkForm({ user, onDone }: { user: UnlinkedUser; onDone: () => void }) {
  const [link] = useLinkUserMutation();
  const suggested = user.matches.length === 1 ? user.matches[0] : undefined;
  const form = useApiForm({
    initialValues: { company_id: suggested?.id ?? null },
    rules: { company_id: required() },
    submit: ({ company_id }) => link({ id: user.id, body: { company_id: Number(company_id) } }),
    saved: 'Доступ открыт, письмо поставлено в очередь',
    onDone,
  });
  return (
    <Form form={form} submitLabel="Открыть доступ" warnsOnLeave={false}>
      <Text size="sm">
        Пользователь увидит сотрудников, заявки и документы компании. ИНН может указать кто угодно, поэтому сначала
        уточните у клиента, его ли это представитель.
      </Text>
      <CompanyPicker label="Компания" initialName={suggested?.name} {...form.field('company_id')} />
    </Form>
  );
}

export default function UnlinkedUsersPage() {
  const list = useListParams();
  const dayOf = useCentreDate();
  return (
    <ListPage
      title="Пользователи без компании"
      description="Они зарегистрировались с ИНН вашего клиента и ничего не видят, пока вы не откроете доступ."
      query={useListUnlinkedUsersQuery({ page: list.page, search: list.text('search') })}
      list={list}
      filters={<SearchFilter list={list} label="ФИО, почта, телефон или ИНН" />}
      empty={{
        title: 'Никто не ждёт доступа',
        text: 'Здесь появится тот, кто при регистрации укажет ИНН уже известной компании.',
      }}
      columns={[
        {
          title: 'Пользователь',
          cell: ({ name, created_at }) => (
            <Entry note={`Ждёт с ${formatDate(dayOf(created_at))}`}>
              <Truncated text={name} />
            </Entry>
          ),
        },
        { title: 'Контакты', cell: (user) => <ContactsCell {...user} /> },
        {
          title: 'Со слов пользователя',
          cell: ({ claimed_company_name: name, claimed_inn }) =>
            name && (
              <Entry note={`ИНН ${claimed_inn}`}>
                <Truncated text={name} />
              </Entry>
            ),
        },
        {
          title: 'Клиент с этим ИНН',
          cell: ({ matches }) => matches.length > 0 && <CompanyLinks companies={matches} />,
        },
        {
          title: 'Действия',
          kind: 'control',
          cell: (user) => (
            <Group gap="xs" wrap="nowrap">
              <DialogButton size="xs" label="Привязать" title={`Привязать к компании: ${user.name}`}>
                {(close) => <LinkForm user={user} onDone={close} />}
              </DialogButton>
              <DeactivateButton user={user} />
            </Group>
          ),
        },
      ]}
    />
  );
}
