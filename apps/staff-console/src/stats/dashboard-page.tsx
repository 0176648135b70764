import {
  useGetDashboardQuery,
  useGetRenewalsAheadQuery,
  useListSalesByCompanyQuery,
  useListSalesByCourseQuery,
  useListSalesByManagerQuery,
  useListSalesByMentorQuery,
  useListSalesByTagQuery,
} from '@dopusk/api-client/stats';
import { pathTo } from '@dopusk/roles';
import { Panel, useListParams } from '@dopusk/ui';
import { Button, Group } from '@mantine/core';
import { StatTable, type TableKind } from './stat-table';
import { StatsFrame } from './stats-frame';
import { BLUE, GREEN, TrendCard, TrendGrid } from './trend-card';
import { useStatsView, type StatsView } from './use-stats-view';

const emptyText = 'Продажи появятся здесь, когда будет оформлена заявка. Попробуйте выбрать период длиннее.';

const SPLITS = {
  managers: {
    label: 'Менеджеры',
    subject: 'Менеджер',
    useTable: useListSalesByManagerQuery,
    note: 'Все продажи компании относятся к тому, кто ведёт её сейчас.',
  },
  mentors: {
    label: 'Наставники',
    subject: 'Наставник',
    useTable: useListSalesByMentorQuery,
    note: 'Компании самого наставника и его сегодняшней команды.',
  },
  courses: {
    label: 'Курсы',
    subject: 'Курс',
    useTable: useListSalesByCourseQuery,
    note: 'Скидка делится между курсами, как в счёте. Заявка на несколько курсов считается в каждом из них.',
  },
  companies: {
    label: 'Компании',
    subject: 'Компания',
    useTable: useListSalesByCompanyQuery,
    linkOf: (company_id: string) => pathTo('periodReport', { company_id }),
    note: 'Заявка относится к работодателю, кто бы за неё ни платил.',
  },
  tags: {
    label: 'Метки',
    subject: 'Метка',
    useTable: useListSalesByTagQuery,
    note: 'Метки заявки и её компании. Заявка с несколькими метками входит в каждую, поэтому строки не складываются в итог.',
  },
} satisfies Record<string, Omit<TableKind, 'emptyText'> & { label: string }>;

const SPLIT_NAMES = Object.keys(SPLITS) as (keyof typeof SPLITS)[];

function SalesTable({ view }: { view: StatsView }) {
  const split = useListParams([]).oneOf('split', SPLIT_NAMES) ?? 'managers';
  const choices = (
    <Group gap={2} role="group" aria-label="Разрез">
      {SPLIT_NAMES.map((name) => (
        <Button
          key={name}
          px="sm"
          aria-pressed={name === split}
          {...(name === split ? { variant: 'light' } : { variant: 'subtle', color: 'dark' })}
          onClick={() => view.set({ split: name })}
        >
          {SPLITS[name].label}
        </Button>
      ))}
    </Group>
  );
  return (
    <Panel title="Кто и что продаёт" actions={choices} flush>
      <StatTable key={split} name={split} kind={{ ...SPLITS[split], emptyText }} view={view} />
    </Panel>
  );
}

export default function DashboardPage() {
  const view = useStatsView();
  const query = useGetDashboardQuery({ ...view.filters, step: view.step });
  return (
    <StatsFrame report="dashboard" view={view} trend={query.data}>
      <TrendGrid query={query}>
        <TrendCard label="Продажи" query={query} drawn={[{ measure: 'sales', color: GREEN }]} />
        <TrendCard label="Заявки" query={query} drawn={[{ measure: 'bids', color: GREEN }]} />
        <TrendCard
          label="Счета и оплаты"
          query={query}
          drawn={[
            { measure: 'invoiced', color: BLUE },
            { measure: 'paid', color: GREEN },
          ]}
          beside={['owed']}
        />
        <TrendCard label="Обучено" query={query} drawn={[{ measure: 'trained', color: GREEN }]} />
      </TrendGrid>
      <SalesTable view={view} />
      <TrendCard
        label="Продления"
        heading="Продления на год вперёд"
        query={useGetRenewalsAheadQuery(view.companies)}
        drawn={[{ measure: 'renewal_amount', color: BLUE }]}
        beside={['renewals']}
      />
    </StatsFrame>
  );
}
