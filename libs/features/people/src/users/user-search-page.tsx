import {
  useDeactivateUsersMutation,
  useListUsersQuery,
  useRestoreUserMutation,
  type UserSummary,
} from '@dopusk/api-client/accounts';
import { ROLE_TITLES, ROLES } from '@dopusk/roles';
import { formatDate } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import {
  ConfirmButton,
  DialogButton,
  Entry,
  ListPage,
  SearchFilter,
  SelectFilter,
  StatusBadge,
  Truncated,
  useListParams,
} from '@dopusk/ui';
import { Checkbox, Group } from '@mantine/core';
import { useState } from 'react';
import { UserCard } from './user-card';
import { CompanyLinks, ContactsCell, DeactivateButton, DEACTIVATION } from './user-cells';

const ROLE_OPTIONS = ROLES.map((role) => ({ value: role, label: ROLE_TITLES[role] }));
const STATE_OPTIONS = [
  { value: 'true', label: 'Действующие' },
  { value: 'false', label: 'Отключённые' },
];

function Actions({ user }: { user: UserSummary }) {
  const [restore] = useRestoreUserMutation();
  return (
    <Group gap="xs" wrap="nowrap">
      <DialogButton variant="default" size="xs" label="Открыть" title={user.name}>
        {() => <UserCard id={user.id} />}
      </DialogButton>
      {user.is_manageable && user.active && <DeactivateButton user={user} />}
      {user.is_manageable && !user.active && (
        <ConfirmButton
          label="Включить"
          question={`Включить пользователя «${user.name}»?`}
          consequence="Вход откроется с прежними логином, паролем и правами."
          button={{ size: 'xs' }}
          onConfirm={() => restore({ id: user.id }).unwrap()}
        />
      )}
    </Group>
  );
}

export default function UserSearchPage() {
  const list = useListParams(['search', 'role', 'active']);
  const active = list.oneOf('active', ['true', 'false']);
  const query = useListUsersQuery({
    page: list.page,
    search: list.text('search'),
    role: list.oneOf('role', ROLES),
    active: active && active === 'true',
    orderBy: list.orderBy(['name', 'last_access_at']),
  });
  const dayOf = useCentreDate();
  const [deactivate] = useDeactivateUsersMutation();
  const [ticked, setTicked] = useState<number[]>([]);
  // Only those on screen, so that nobody is deactivated unseen.
  const chosen = query.data?.items.filter(({ id, active }) => active && ticked.includes(id)) ?? [];
  const toggle = (id: number) =>
    setTicked(ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id]);
  const deactivateChosen = async () => {
    await deactivate({ body: { ids: chosen.map(({ id }) => id) } }).unwrap();
    setTicked([]);
  };
  return (
    <ListPage
      title="Пользователи"
      description="Учётные записи клиентов, слушателей и сотрудников центра."
      actions={
        chosen.length > 0 && (
          <ConfirmButton
            label={`Отключить выбранных: ${chosen.length}`}
            question="Отключить выбранных пользователей?"
            consequence={`${chosen.map(({ name }) => name).join(', ')}. ${DEACTIVATION}`}
            destructive
            onConfirm={deactivateChosen}
          />
        )
      }
      query={query}
      list={list}
      filters={
        <>
          <SearchFilter list={list} label="ФИО, логин, почта или телефон" />
          <SelectFilter list={list} name="role" label="Любая роль" options={ROLE_OPTIONS} />
          <SelectFilter list={list} name="active" label="Любой статус" options={STATE_OPTIONS} />
        </>
      }
      empty={{ title: 'Пользователей пока нет', text: 'Они появятся, когда вы добавите клиента или сотрудника.' }}
      columns={[
        {
          title: 'Пользователь',
          sortBy: 'name',
          cell: (user) => (
            <Group gap="sm" wrap="nowrap">
              <Checkbox
                aria-label={`Выбрать: ${user.name}`}
                disabled={!user.active || !user.is_manageable}
                checked={chosen.includes(user)}
                onChange={() => toggle(user.id)}
              />
              <Entry note={[...user.roles.map((role) => ROLE_TITLES[role]), user.login].join(' · ')}>
                <Truncated text={user.name} /> {!user.active && <StatusBadge status={['Отключён', 'bad']} />}
              </Entry>
            </Group>
          ),
        },
        { title: 'Контакты', cell: (user) => <ContactsCell {...user} /> },
        { title: 'Компания', cell: ({ companies }) => companies.length > 0 && <CompanyLinks companies={companies} /> },
        {
          title: 'Последний вход',
          kind: 'short',
          sortBy: 'last_access_at',
          cell: ({ last_access_at }) => (last_access_at ? formatDate(dayOf(last_access_at)) : 'Не было'),
        },
        { title: 'Действия', kind: 'control', cell: (user) => <Actions user={user} /> },
      ]}
    />
  );
}
