import { useGetStatRowsQuery, type GetStatRowsArgs, type StatRow, type StatRows } from '@dopusk/api-client/stats';
import { pathTo } from '@dopusk/roles';
import { formatDate, MEASURES, plural, type Measure } from '@dopusk/ru';
import { DownloadButton, Entry, PagedTable, StatusBadge, type Column, type ListParams } from '@dopusk/ui';
import { Drawer, Group, Text } from '@mantine/core';
import { formatFigure, formatRange } from './figure-text';
import { useRowsParams, withQuery, type RowsChoice } from './use-stats-view';

type Companies = Pick<GetStatRowsArgs, 'companyId' | 'managerId'>;

const SPLITS = ['manager', 'mentor', 'company', 'tag', 'course', 'question'] as const;
const RECORDS = ['запись', 'записи', 'записей'] as const;
const PER_PAGE = 20;

/** What a row's 0 and 1 mean. */
const VERDICTS: Partial<Record<Measure, [no: string, yes: string]>> = {
  pass_rate: ['Не сдано', 'Сдано'],
  first_try_rate: ['Нет', 'Да'],
  error_rate: ['Верно', 'Ошибка'],
};

function valueColumn(measure: Measure): Column<StatRow> {
  const { title, lowerIsBetter = false } = MEASURES[measure];
  const verdicts = VERDICTS[measure];
  if (!verdicts) return { title, kind: 'number', cell: ({ value }) => formatFigure(measure, value) };
  return {
    title: 'Результат',
    kind: 'short',
    cell: ({ value }) => (
      <StatusBadge status={[verdicts[value ? 1 : 0], Boolean(value) === lowerIsBetter ? 'bad' : 'good']} />
    ),
  };
}

function linkOf({ company_id, learner_id, bid_id }: StatRow): string | undefined {
  if (learner_id) return pathTo('learnerEdit', { company_id, learner_id });
  return bid_id ? pathTo('bid', { bid_id }) : undefined;
}

const COLUMNS: Column<StatRow>[] = [
  {
    title: 'Запись',
    cell: (row) => (
      <Entry to={linkOf(row)} note={row.note}>
        {row.title}
      </Entry>
    ),
  },
  {
    title: 'Компания',
    cell: ({ company_id, company_name }) => (
      <Entry to={pathTo('companyEmployees', { company_id })}>{company_name}</Entry>
    ),
  },
  { title: 'Дата', kind: 'short', cell: ({ day }) => formatDate(day) },
];

const countOf = (measure: Measure, { sum, total }: StatRows) =>
  MEASURES[measure].unit === 'percent' ? `${sum} из ${total}` : plural(total, RECORDS);

function Rows({ choice, list }: { choice: RowsChoice & Companies; list: ListParams }) {
  const query = useGetStatRowsQuery({ ...choice, page: list.page, perPage: PER_PAGE });
  const { measure } = choice;
  const rows = query.data;
  return (
    <>
      <Group justify="space-between" align="flex-start" px={{ base: 'md', sm: 'lg' }} pb="md">
        <div style={{ flex: '1 1 300px' }}>
          <Text fw={500}>{rows?.subject}</Text>
          <Text fz={26} fw={600} lh={1.35} aria-live="polite">
            {formatFigure(measure, rows?.value)}
          </Text>
          <Text size="sm">{[formatRange(choice), rows && countOf(measure, rows)].filter(Boolean).join(' · ')}</Text>
          <Text size="xs" c="dimmed" mt={4}>
            {MEASURES[measure].definition}
          </Text>
        </div>
        <DownloadButton url={withQuery('/api/v1/stats/rows/export', { ...choice })} disabled={!rows?.total}>
          Скачать строки
        </DownloadButton>
      </Group>
      <PagedTable
        query={query}
        list={list}
        columns={[...COLUMNS, valueColumn(measure)]}
        empty={{ title: 'Записей нет', text: 'За эти дни в показатель ничего не вошло.' }}
      />
    </>
  );
}

/** The records behind the number that was clicked. */
export function RowsDrawer({ companies }: { companies: Companies }) {
  const { list, close } = useRowsParams();
  const measure = list.oneOf('measure', Object.keys(MEASURES) as Measure[]);
  const [from, to] = [list.text('from'), list.text('to')];
  const choice = measure && from && to && { measure, from, to, by: list.oneOf('by', SPLITS), key: list.text('key') };
  return (
    <Drawer
      opened={Boolean(choice)}
      onClose={close}
      position="right"
      size={820}
      padding="lg"
      title={measure && `${MEASURES[measure].title}: из чего сложилось`}
      closeButtonProps={{ 'aria-label': 'Закрыть' }}
      styles={{ title: { fontWeight: 600, fontSize: '1.125rem' }, body: { paddingInline: 0 } }}
    >
      {choice && <Rows choice={{ ...choice, ...companies }} list={list} />}
    </Drawer>
  );
}
