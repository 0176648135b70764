import { Box, Button, Group, Pagination, Text } from '@mantine/core';
import { IconSearchOff } from '@tabler/icons-react';
import { useCallback, useEffect, type ReactNode } from 'react';
import { LoadFailure, Loading, type QueryState } from '../feedback/loaded';
import { Notice, type NoticeProps } from '../feedback/notice';
import { Page, type PageProps } from '../layout/page';
import { Panel } from '../layout/panel';
import { DataTable, type DataTableProps } from './data-table';
import { FilterBar } from './filter-bar';
import type { ListParams } from './use-list-params';

export interface PageOf<Row> {
  items: Row[];
  total: number;
  page: number;
  per_page: number;
}

interface PagedProps<Row> {
  query: QueryState<PageOf<Row>>;
  list: ListParams;
  /** Shown when there is nothing at all; it should say how to fill the list. */
  empty: NoticeProps;
}

const CONTROL_LABELS: Record<string, string> = { previous: 'Предыдущая страница', next: 'Следующая страница' };

export function Pager({
  data: { page, per_page, total },
  onPage,
}: {
  data: PageOf<unknown>;
  onPage: (page: number) => void;
}) {
  if (total <= per_page) return null;
  return (
    <Group justify="space-between" px="lg" py="sm">
      <Text size="sm" c="dimmed">
        {(page - 1) * per_page + 1}–{Math.min(page * per_page, total)} из {total}
      </Text>
      <Pagination
        size="sm"
        total={Math.ceil(total / per_page)}
        value={page}
        onChange={onPage}
        getControlProps={(control) => ({ 'aria-label': CONTROL_LABELS[control] })}
      />
    </Group>
  );
}

const isPastEnd = ({ page, per_page, total }: PageOf<unknown>) => page > 1 && (page - 1) * per_page >= total;

/** Every state of a server-paged list. The former page stays, dimmed, while the next one loads. */
export function Paged<Row>({
  query,
  list,
  empty,
  children,
}: PagedProps<Row> & { children: (rows: Row[]) => ReactNode }) {
  const { data, currentData } = query;
  const turnTo = useCallback((page: number) => list.set({ page: page > 1 ? page : null }), [list]);
  useEffect(() => {
    if (!currentData || !isPastEnd(currentData)) return;
    // When the last page's last row goes, work goes on before it. A page further off is from another list.
    const previous = { ...currentData, page: currentData.page - 1 };
    turnTo(isPastEnd(previous) ? 1 : previous.page);
  }, [currentData, turnTo]);
  if (query.error && !currentData) return <LoadFailure query={query} />;
  if (!data || isPastEnd(data)) return <Loading />;
  if (data.items.length === 0) {
    if (!list.isFiltered && data.total === 0) return <Notice {...empty} />;
    const reset = (
      <Button variant="default" onClick={() => list.clearFilters()}>
        Показать всё
      </Button>
    );
    return (
      <Notice
        icon={IconSearchOff}
        title="Ничего не нашлось"
        text="Измените запрос или сбросьте фильтры."
        action={reset}
      />
    );
  }
  return (
    <Box opacity={currentData ? 1 : 0.55} aria-busy={!currentData}>
      {children(data.items)}
      <Pager data={data} onPage={turnTo} />
    </Box>
  );
}

export interface PagedTableProps<Row> extends PagedProps<Row>, Pick<DataTableProps<Row>, 'columns'> {
  filters?: ReactNode;
}

export function PagedTable<Row extends { id: number }>({ filters, columns, ...paged }: PagedTableProps<Row>) {
  const sorting = { orderBy: paged.list.text('order_by'), onSort: (order_by: string) => paged.list.set({ order_by }) };
  return (
    <>
      {filters && <FilterBar>{filters}</FilterBar>}
      <Paged {...paged}>{(rows) => <DataTable rows={rows} columns={columns} sorting={sorting} />}</Paged>
    </>
  );
}

/** A whole screen that is one list. */
export function ListPage<Row extends { id: number }>({
  query,
  list,
  empty,
  filters,
  columns,
  ...page
}: PagedTableProps<Row> & Omit<PageProps, 'children'>) {
  return (
    <Page {...page}>
      <Panel flush>
        <PagedTable {...{ query, list, empty, filters, columns }} />
      </Panel>
    </Page>
  );
}
