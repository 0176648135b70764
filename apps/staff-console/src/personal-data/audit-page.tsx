import { useListUsersQuery } from '@dopusk/api-client/accounts';
import { useGetAuditChoicesQuery, useListAuditLogQuery, type AuditEntry } from '@dopusk/api-client/privacy';
import { isIsoDate } from '@dopusk/ru';
import { useCentreTime } from '@dopusk/shell';
import {
  DateField,
  DownloadButton,
  Entry,
  ListPage,
  Picker,
  SearchFilter,
  Truncated,
  useListParams,
  type Column,
  type ListParams,
} from '@dopusk/ui';
import { Anchor, Button, Checkbox, Group, NativeSelect, SimpleGrid, Text } from '@mantine/core';

const FILTERS = ['search', 'user_id', 'action', 'disclosures', 'subject', 'subject_id', 'from', 'to'];

function filtersOf(list: ListParams) {
  const date = (name: string) => (isIsoDate(list.text(name) ?? '') ? list.text(name) : undefined);
  const subject = list.text('subject');
  return {
    search: list.text('search'),
    user_id: list.id('user_id'),
    action: list.text('action'),
    disclosures: list.text('disclosures') ? true : undefined,
    subject,
    subject_id: subject ? list.id('subject_id') : undefined,
    from: date('from'),
    to: date('to'),
  };
}

function useAccounts(search: string) {
  const query = useListUsersQuery({ search: search || undefined, perPage: 20 });
  const items = query.data?.items.map(({ id, name, login }) => ({ id, name: `${name} (${login})` }));
  return { ...query, data: items && { items }, currentData: undefined };
}

function Filters({ list, entries, isReversed }: { list: ListParams; entries: AuditEntry[]; isReversed: boolean }) {
  const { data: choices } = useGetAuditChoicesQuery();
  const { user_id, action, disclosures, subject, subject_id, from, to } = filtersOf(list);
  const actorName = entries.find((entry) => entry.user_id === user_id)?.user_name;
  const date = (name: string) => ({
    name,
    required: false,
    onBlur: () => undefined,
    onChange: (value: string) => list.set({ [name]: value }),
  });
  return (
    <>
      <SimpleGrid w="100%" cols={{ base: 1, xs: 2, md: 5 }} spacing="xs">
        <Picker
          // A click in the table changes the choice from outside.
          key={`${user_id} ${actorName}`}
          label="Кто"
          placeholder="Кто угодно"
          useSearch={useAccounts}
          value={user_id ?? null}
          initialName={actorName ?? `Пользователь № ${user_id}`}
          onChange={(id) => list.set({ user_id: id })}
        />
        <NativeSelect
          label="Действие"
          data={[{ value: '', label: 'Любое' }, ...(choices?.actions ?? [])]}
          value={action ?? ''}
          onChange={(event) => list.set({ action: event.currentTarget.value })}
        />
        <NativeSelect
          label="Вид записи"
          data={[{ value: '', label: 'Любой' }, ...(choices?.subjects ?? [])]}
          value={subject ?? ''}
          onChange={(event) => list.set({ subject: event.currentTarget.value, subject_id: null })}
        />
        <DateField {...date('from')} label="С" value={from} />
        <DateField {...date('to')} label="По" value={to} error={isReversed && 'Не может быть раньше начала'} />
      </SimpleGrid>
      <SearchFilter list={list} label="ФИО или логин человека" />
      <Group gap="sm">
        <Checkbox
          label="Только выгрузки и пароли"
          checked={disclosures ?? false}
          onChange={(event) => list.set({ disclosures: event.currentTarget.checked ? 'true' : null })}
        />
        {subject_id && <Text size="sm">Только запись № {subject_id}</Text>}
        {list.isFiltered && (
          <Button variant="subtle" size="xs" onClick={() => list.clearFilters()}>
            Сбросить фильтры
          </Button>
        )}
      </Group>
    </>
  );
}

function Narrow({ hint, text, onClick }: { hint: string; text: string; onClick: () => void }) {
  return (
    <Anchor component="button" inherit ta="left" title={hint} onClick={onClick}>
      <Truncated text={text} />
    </Anchor>
  );
}

const columnsOf = (list: ListParams): Column<AuditEntry>[] => [
  { title: 'Действие', cell: (entry) => <Entry note={entry.note}>{entry.action_title}</Entry> },
  {
    title: 'Запись',
    cell: ({ subject, subject_id, subject_title, subject_name }) => (
      <Entry note={subject_name && subject_title}>
        <Narrow
          hint="Вся история этой записи"
          text={subject_name ?? `${subject_title} № ${subject_id}`}
          onClick={() => list.set({ ...Object.fromEntries(FILTERS.map((name) => [name, null])), subject, subject_id })}
        />
      </Entry>
    ),
  },
  {
    title: 'Кто',
    cell: ({ user_id, user_name, user_login, ip }) => (
      <Entry note={[user_login, ip].filter(Boolean).join(', ')}>
        {user_id ? (
          <Narrow hint="Только действия этого человека" text={user_name} onClick={() => list.set({ user_id })} />
        ) : (
          user_name
        )}
      </Entry>
    ),
  },
];

export default function AuditPage() {
  const timeOf = useCentreTime();
  const list = useListParams(FILTERS);
  const chosen = filtersOf(list);
  const isReversed = Boolean(chosen.from && chosen.to && chosen.to < chosen.from);
  const filters = isReversed ? { ...chosen, to: undefined } : chosen;
  const { user_id, subject_id, ...named } = filters;
  const query = useListAuditLogQuery({ ...named, userId: user_id, subjectId: subject_id, page: list.page });
  const given = Object.entries(filters).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return (
    <ListPage
      title="Журнал действий"
      description={`Кто, что и когда сделал, включая выгрузки и просмотр первых паролей. Записи нельзя изменить или удалить.${
        query.data?.has_more ? ' Чтобы увидеть более ранние, выберите период.' : ''
      }`}
      actions={<DownloadButton url={`/api/v1/audit-log/export?${new URLSearchParams(given)}`}>В Excel</DownloadButton>}
      query={query}
      list={list}
      filters={<Filters list={list} entries={query.data?.items ?? []} isReversed={isReversed} />}
      empty={{ title: 'Журнал пуст', text: 'Записи появятся сами, как только в системе что-нибудь изменят.' }}
      columns={[...columnsOf(list), { title: 'Время', kind: 'short', cell: (entry) => timeOf(entry.created_at) }]}
    />
  );
}
