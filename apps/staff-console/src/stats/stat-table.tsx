import type { ListSalesByTagArgs, StatTable as Table, StatTableRow } from '@dopusk/api-client/stats';
import { MEASURES, type Measure } from '@dopusk/ru';
import { Entry, PagedTable, SearchFilter, useListParams, type Column, type QueryState } from '@dopusk/ui';
import { Box, Group, Text } from '@mantine/core';
import { ChangeBadge } from './change-badge';
import { formatFigure } from './figure-text';
import { NumberButton } from './number-button';
import { GREEN } from './trend-card';
import type { StatsView } from './use-stats-view';

const PER_PAGE = 10;

export interface TableKind {
  /** Names the first column. */
  subject: string;
  useTable: (args: ListSalesByTagArgs) => QueryState<Table>;
  linkOf?: (key: string) => string;
  note?: string;
  emptyText: string;
}

type Row = StatTableRow & { id: number };

function columnsOf(
  { subject, linkOf }: TableKind,
  { measures, by, period, previous_period, highest }: Table,
): Column<Row>[] {
  const figure = (measure: Measure, { key, values }: Row) => (
    <NumberButton value={values[measure]} rows={{ measure, ...period, by, key: key ?? undefined }} />
  );
  const plain = (measure: Measure): Column<Row> => ({
    title: MEASURES[measure].title.replaceAll(' ', '\u00a0'),
    kind: 'number',
    sortBy: measure,
    cell: (row) => figure(measure, row),
  });
  function withBar(measure: Measure): Column<Row>[] {
    const { unit, lowerIsBetter } = MEASURES[measure];
    const whole = unit === 'percent' ? 100 : highest || 1;
    const cell = (row: Row) => (
      <Group gap="sm" justify="flex-end" wrap="nowrap" fw={600}>
        {figure(measure, row)}
        <div className="stat-bar" aria-hidden>
          <Box w={`${(100 * (row.values[measure] ?? 0)) / whole}%`} bg={lowerIsBetter ? 'red.4' : GREEN} />
        </div>
      </Group>
    );
    const past = ({ values, previous }: Row) => (
      <Group gap={6} justify="flex-end" wrap="nowrap" c="dimmed">
        {formatFigure(measure, previous)}
        <ChangeBadge measure={measure} value={values[measure]} previous={previous} />
      </Group>
    );
    return [
      { ...plain(measure), cell },
      ...(previous_period ? [{ title: 'Было', kind: 'number' as const, cell: past }] : []),
    ];
  }
  const name = ({ key, name, note }: Row) => (
    <Entry to={key ? linkOf?.(key) : undefined} note={note}>
      {name}
    </Entry>
  );
  return [
    { title: subject, sortBy: 'name', cell: name },
    ...measures.flatMap((measure, place) => (place === 0 ? withBar(measure) : [plain(measure)])),
  ];
}

interface StatTableProps {
  kind: TableKind;
  view: StatsView;
  /** Keeps its page, order and search apart from other tables' in the URL. */
  name: string;
}

/** A ranking with a bar for each row. */
export function StatTable({ kind, view, name }: StatTableProps) {
  const list = useListParams(['search'], `${name}_`);
  const orderBy = list.orderBy([...(Object.keys(MEASURES) as Measure[]), 'name']);
  const query = kind.useTable({
    ...view.filters,
    search: list.text('search'),
    orderBy,
    page: list.page,
    perPage: PER_PAGE,
  });
  const table = query.data;
  const numbered = (data?: Table) => data && { ...data, items: data.items.map((row, id) => ({ ...row, id })) };
  return (
    <>
      <PagedTable
        query={{ ...query, data: numbered(table), currentData: numbered(query.currentData) }}
        list={list}
        columns={table ? columnsOf(kind, table) : []}
        empty={{ title: 'За этот период данных нет', text: kind.emptyText }}
        filters={<SearchFilter list={list} label="Найти в таблице" />}
      />
      {table && table.total > 0 && (
        <Box px={{ base: 'md', sm: 'lg' }} py="sm" style={{ borderTop: '1px solid var(--line)' }}>
          {table.measures.map((measure) => (
            <Text key={measure} size="xs" c="dimmed">
              <b>{MEASURES[measure].title}.</b> {MEASURES[measure].definition}
            </Text>
          ))}
          <Text size="xs" c="dimmed">
            {kind.note}
          </Text>
        </Box>
      )}
    </>
  );
}
