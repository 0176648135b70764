import { useGetCompanyQuery } from '@dopusk/api-client/people';
import { useGetPeriodSummaryQuery } from '@dopusk/api-client/stats';
import { pathTo } from '@dopusk/roles';
import type { Measure } from '@dopusk/ru';
import { useCan, useRouteIds } from '@dopusk/shell';
import { DownloadButton, Facts, Loaded, Page, Panel } from '@dopusk/ui';
import { Group, Text } from '@mantine/core';
import { Figure } from './figure';
import { formatRange } from './figure-text';
import { PeriodPicker } from './period-picker';
import { RowsDrawer } from './rows-drawer';
import { useStatsView } from './use-stats-view';

const SECTIONS: Record<string, Measure[]> = {
  Обучение: ['bids', 'checked', 'trained', 'pass_rate'],
  Расчёты: ['sales', 'invoiced', 'paid', 'owed'],
};

const SHEETS = {
  Сводка: 'Числа с этой страницы и их определения',
  Обучение: 'Кто учился, с каким результатом и с каким документом',
  Инструктажи: 'Кто, когда и по какой программе',
  'Заявки, счета и платежи': 'По листу на каждый список',
  'Истекает за 3 месяца': 'Кого учить снова после конца периода',
};

export default function PeriodReportPage() {
  const { company_id } = useRouteIds<'periodReport'>();
  const { today, period, set } = useStatsView();
  const summary = useGetPeriodSummaryQuery({ id: company_id, ...period });
  const seesRows = useCan('seeStatistics');
  const compared = summary.currentData?.previous_period;
  return (
    <Loaded query={useGetCompanyQuery({ id: company_id })}>
      {({ name }) => (
        <Page
          title="Отчёт за период"
          description="Файл Excel, который можно отправить заказчику: в нём нет меток и чужих данных."
          back={{ to: pathTo('companyEmployees', { company_id }), label: name }}
          actions={
            <DownloadButton
              variant="filled"
              url={`/api/v1/bids/period_report/${period.from}/${period.to}?company_id=${company_id}`}
            >
              Скачать отчёт
            </DownloadButton>
          }
        >
          <Group gap="sm">
            <PeriodPicker today={today} period={period} onChange={(chosen) => set({ ...chosen })} />
            <Text size="sm" c="dimmed">
              {compared && `в сравнении с ${formatRange(compared)}`}
            </Text>
          </Group>
          <Loaded query={summary}>
            {(trend) =>
              Object.entries(SECTIONS).map(([title, measures]) => (
                <Panel key={title} title={title}>
                  <div className="stat-figures">
                    {measures.map((measure) => (
                      <Figure key={measure} trend={trend} measure={measure} plain={!seesRows} />
                    ))}
                  </div>
                </Panel>
              ))
            }
          </Loaded>
          <Panel title="Листы файла">
            <Facts facts={SHEETS} columns={3} />
          </Panel>
          {seesRows && <RowsDrawer companies={{ companyId: company_id }} />}
        </Page>
      )}
    </Loaded>
  );
}
