import { useListManagersQuery } from '@dopusk/api-client/people';
import type { StatTrend } from '@dopusk/api-client/stats';
import { admits, MAX_PAGE_SIZE, pathTo, ROUTES } from '@dopusk/roles';
import { shortName } from '@dopusk/ru';
import { useUser } from '@dopusk/shell';
import { DownloadButton, LinkTabs, Page, SelectFilter, useListParams } from '@dopusk/ui';
import { Group, NativeSelect, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatRange } from './figure-text';
import { PeriodPicker } from './period-picker';
import { RowsDrawer } from './rows-drawer';
import { COMPARISONS, stepsFor, withQuery, type StatsView } from './use-stats-view';

const STEPS = { day: 'По дням', week: 'По неделям', month: 'По месяцам' };
const TABS = [
  ['dashboard', 'Продажи'],
  ['analytics', 'Обучение'],
] as const;

function Filters({ view, trend }: { view: StatsView; trend?: StatTrend }) {
  const list = useListParams([]);
  const managers = useListManagersQuery({ perPage: MAX_PAGE_SIZE }).data?.items ?? [];
  return (
    <Group gap="xs">
      <PeriodPicker
        today={view.today}
        period={view.period}
        onChange={(period) => view.set({ ...period, step: null })}
      />
      <NativeSelect
        aria-label="Шаг графиков"
        data={stepsFor(view.period).map((value) => ({ value, label: STEPS[value] }))}
        value={view.step ?? trend?.step ?? 'month'}
        onChange={(event) => view.set({ step: event.currentTarget.value })}
      />
      <SelectFilter
        list={list}
        name="manager_id"
        label="Все менеджеры"
        options={managers.map(({ id, name }) => ({ value: String(id), label: shortName(name) }))}
      />
      <NativeSelect
        aria-label="Сравнение"
        data={Object.entries(COMPARISONS).map(([value, label]) => ({ value, label }))}
        value={view.filters.compare}
        onChange={(event) => view.set({ compare: event.currentTarget.value })}
      />
      {trend?.previous_period && (
        <Group gap={6} ml={4}>
          <span aria-hidden style={{ width: 20, borderTop: '2px dashed var(--mantine-color-gray-7)' }} />
          <Text size="sm" c="dimmed">
            {formatRange(trend.previous_period)}
          </Text>
        </Group>
      )}
    </Group>
  );
}

interface StatsFrameProps {
  report: 'dashboard' | 'analytics';
  view: StatsView;
  /** Tells the step and the compared period that the server chose. */
  trend?: StatTrend;
  children: ReactNode;
}

/** The heading, filters and export that both statistics screens share. */
export function StatsFrame({ report, view, trend, children }: StatsFrameProps) {
  const hasTabs = admits(ROUTES.analytics, useUser());
  const query = { ...view.filters, step: view.step };
  const tabs = TABS.map(([route, label]) => ({
    label,
    to: withQuery(pathTo(route), query),
    isCurrent: route === report,
  }));
  return (
    <Page
      title={ROUTES[report].title}
      description="Нажмите на число или столбец, чтобы увидеть записи, из которых они сложились. В Excel таблицы попадают целиком."
      actions={<DownloadButton url={withQuery('/api/v1/stats/export', { report, ...query })}>В Excel</DownloadButton>}
    >
      {hasTabs && <LinkTabs label="Разделы аналитики" tabs={tabs} />}
      <Filters view={view} trend={trend} />
      {children}
      <RowsDrawer companies={view.companies} />
    </Page>
  );
}
