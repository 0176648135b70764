import {
  useGetDispatchTrendQuery,
  useGetTrainingTrendQuery,
  useListHardestQuestionsQuery,
  useListPassRatesQuery,
} from '@dopusk/api-client/stats';
import { pathTo } from '@dopusk/roles';
import { Panel } from '@dopusk/ui';
import { StatTable, type TableKind } from './stat-table';
import { StatsFrame } from './stats-frame';
import { BLUE, GREEN, TrendCard, TrendGrid } from './trend-card';
import { useStatsView } from './use-stats-view';

const PASS_RATES: TableKind = {
  subject: 'Курс',
  useTable: useListPassRatesQuery,
  linkOf: (course_id) => pathTo('courseEdit', { course_id }),
  emptyText: 'Курсы появятся здесь, когда слушатели получат итоговые результаты.',
};

const QUESTIONS: TableKind = {
  subject: 'Вопрос',
  useTable: useListHardestQuestionsQuery,
  emptyText: 'Вопрос попадает сюда, когда на него ответили хотя бы 5 раз.',
};

export default function AnalyticsPage() {
  const view = useStatsView();
  const query = useGetTrainingTrendQuery({ ...view.filters, step: view.step });
  return (
    <StatsFrame report="analytics" view={view} trend={query.data}>
      <TrendGrid query={query} isEven>
        <TrendCard
          label="Результаты"
          query={query}
          drawn={[
            { measure: 'checked', color: BLUE },
            { measure: 'trained', color: GREEN },
          ]}
        />
        <TrendCard
          label="Доля сдавших"
          query={query}
          drawn={[
            { measure: 'pass_rate', color: GREEN },
            { measure: 'first_try_rate', color: BLUE },
          ]}
        />
      </TrendGrid>
      <TrendCard
        label="Отправка документов"
        heading="От обучения до отправки, по неделям"
        query={useGetDispatchTrendQuery(view.filters)}
        drawn={[{ measure: 'dispatch_days', color: GREEN }]}
        beside={['dispatched']}
      />
      <Panel title="Сдача по курсам" flush>
        <StatTable name="courses" kind={PASS_RATES} view={view} />
      </Panel>
      <Panel
        title="Самые трудные вопросы"
        description="Из тех, на которые ответили хотя бы 5 раз. Много ошибок — повод проверить формулировку и материал."
        flush
      >
        <StatTable name="questions" kind={QUESTIONS} view={view} />
      </Panel>
    </StatsFrame>
  );
}
