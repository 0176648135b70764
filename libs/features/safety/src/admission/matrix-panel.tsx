import { useExportAdmissionMatrixMutation, useGetAdmissionMatrixQuery } from '@dopusk/api-client/admission';
import { STAFF_FILTERS, StaffFilters, staffFiltersOf } from '@dopusk/people';
import { pathTo } from '@dopusk/roles';
import { CELL_STATUS_LABELS, CELL_STATUSES, formatDate, isIsoDate, VERDICTS, type Verdict } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import {
  DateField,
  ExportButton,
  FilterBar,
  LinkButton,
  Notice,
  Paged,
  Panel,
  SearchFilter,
  SelectFilter,
  useListParams,
} from '@dopusk/ui';
import { Alert, Box, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { InspectionButton } from '../inspection/inspection-button';
import { OrderButton, type Target } from '../schedule/order-button';
import { MatrixTable } from './matrix-table';
import { VerdictTiles } from './verdict-tiles';

const STATUS_OPTIONS = CELL_STATUSES.map((value) => ({ value, label: CELL_STATUS_LABELS[value] }));

interface MatrixPanelProps {
  target: Target;
  /** Whose sets and staff the empty states lead to. */
  company_id: number;
  /** A switch between a company and its holding. */
  scope?: ReactNode;
}

export function MatrixPanel({ target, company_id, scope }: MatrixPanelProps) {
  const list = useListParams([...STAFF_FILTERS, 'verdict', 'requirement', 'status', 'date']);
  const { search: address } = useLocation();
  const today = useCentreDate()();
  const date = [list.text('date')].find((text) => text && isIsoDate(text));
  const filters = {
    ...staffFiltersOf(list),
    date,
    verdict: list.oneOf('verdict', VERDICTS),
    requirement: list.text('requirement'),
    status: list.oneOf('status', CELL_STATUSES),
  };
  const query = useGetAdmissionMatrixQuery({ ...target, ...filters, page: list.page });
  const [startExport] = useExportAdmissionMatrixMutation();
  const { data } = query;
  const columns = data?.columns ?? [];

  function toggling(verdict: Verdict): string {
    const params = new URLSearchParams(address);
    params.delete('page');
    if (verdict === filters.verdict) params.delete('verdict');
    else params.set('verdict', verdict);
    return `?${params}`;
  }
  const title = date && date !== today ? `Допуск на ${formatDate(date)}` : 'Допуск на сегодня';
  const empty = {
    title: 'Сотрудников пока нет',
    text: 'Загрузите список из Excel или 1С, и здесь будет видно, кого можно допускать к работе.',
    action: <LinkButton to={pathTo('learnersImport', { company_id })}>Загрузить список</LinkButton>,
  };
  // With nobody on the staff there is nothing to count, filter or export.
  if (query.currentData?.total === 0 && !list.isFiltered) {
    return (
      <Panel title={title} actions={scope}>
        <Notice {...empty} />
      </Panel>
    );
  }
  const exported = { ...filters, company_id: target.companyId, holding_id: target.holdingId };
  return (
    <Panel
      flush
      title={title}
      description="Нажмите на отметку, чтобы увидеть причину и документ."
      actions={
        <>
          <OrderButton target={target} variant="light" />
          <ExportButton start={() => startExport({ body: exported })}>В Excel</ExportButton>
          {target.companyId && <InspectionButton companyId={target.companyId} />}
        </>
      }
    >
      <Stack px={{ base: 'md', sm: 'lg' }} gap="sm">
        {data && data.total > 0 && columns.length === 0 && !list.isFiltered && (
          <Alert color="blue" title="Укажите, что нужно каждой должности">
            <Group justify="space-between">
              Пока требований нет, судить о допуске не по чему. Начните с готовых наборов.
              <LinkButton to={pathTo('eduSets', { company_id })}>Настроить наборы</LinkButton>
            </Group>
          </Alert>
        )}
        {data && <VerdictTiles counts={data.counts} current={filters.verdict} linkTo={toggling} />}
        <Group gap="xs" align="flex-end">
          <Box w={150}>
            <DateField
              name="date"
              label="На дату"
              required={false}
              value={date ?? today}
              onChange={(chosen) => list.set({ date: chosen === today ? null : chosen })}
              onBlur={() => undefined}
            />
          </Box>
          {scope}
        </Group>
      </Stack>
      <FilterBar>
        {target.companyId ? (
          <StaffFilters list={list} companyId={target.companyId} />
        ) : (
          <SearchFilter list={list} label="ФИО, должность или подразделение" />
        )}
        <Box maw="100%" w={{ sm: 190 }}>
          <SelectFilter
            list={list}
            name="requirement"
            label="Любое требование"
            options={columns.map(({ key, short_title }) => ({ value: key, label: short_title }))}
          />
        </Box>
        <SelectFilter list={list} name="status" label="Любое состояние" options={STATUS_OPTIONS} />
      </FilterBar>
      <Paged query={query} list={list} empty={empty}>
        {(rows) => <MatrixTable rows={rows} columns={columns} withCompany={!target.companyId} />}
      </Paged>
    </Panel>
  );
}
