import {
  useGetScheduleCountersQuery,
  useListScheduleQuery,
  type ScheduleCounters,
  type ScheduleItem,
} from '@dopusk/api-client/admission';
import { formatDate, formatMoney, formatPrice, yearOf } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import { Entry, Loaded, PagedTable, Panel, SearchFilter, SelectFilter, StatusBadge, useListParams } from '@dopusk/ui';
import { Grid, NativeSelect, Text } from '@mantine/core';
import { statusBadgeOf } from '../admission/cell-mark';
import { admissionPathOf, postOf } from '../admission/matrix-table';
import { MonthChart, monthTitle, TOPIC_LABELS, TOPICS } from './month-chart';
import type { Target } from './order-button';
import { CountedLines, courseLines } from './order-summary';

const YEARS_SHOWN = 4;

function Budget({ budget: { year, amount, courses, unpriced_count } }: Pick<ScheduleCounters, 'budget'>) {
  return (
    <Panel
      title={`Бюджет на ${year} год`}
      description="Курсы, срок которых придётся на этот год, по сегодняшним ценам. Без уже заказанных."
    >
      <Text fz={26} fw={600} lh={1.1}>
        {formatPrice(amount)}
      </Text>
      <CountedLines lines={courseLines(courses)} />
      {unpriced_count > 0 && (
        <Text size="sm" c="dimmed">
          Не учтено обучение, которого нет в каталоге: {unpriced_count}.
        </Text>
      )}
    </Panel>
  );
}

function stateOf({ status, order }: ScheduleItem) {
  if (!status) return <StatusBadge status={['Следующий раз', 'neutral']} />;
  return <StatusBadge status={statusBadgeOf(order && !order.is_draft ? 'planned' : status)} />;
}

/** The chart, the budget and the list, for a company or for all that the user sees. */
export function ScheduleView({ target }: { target: Target }) {
  const list = useListParams(['search', 'topic', 'month']);
  const today = useCentreDate()();
  const years = Array.from({ length: YEARS_SHOWN }, (_, ahead) => String(yearOf(today) + ahead));
  const period = { ...target, year: Number(list.oneOf('year', years)) || undefined };
  const month = /^\d{4}-(0[1-9]|1[0-2])$/.exec(list.text('month') ?? '')?.[0];
  const counters = useGetScheduleCountersQuery(period);
  const query = useListScheduleQuery({
    ...period,
    month,
    page: list.page,
    search: list.text('search'),
    topic: list.oneOf('topic', TOPICS),
  });
  const periods = [
    { value: '', label: 'Ближайшие 12 месяцев' },
    ...years.map((year) => ({ value: year, label: `${year} год` })),
  ];
  return (
    <>
      <Grid gap="md">
        <Grid.Col span={{ base: 12, lg: 8 }}>
          <Panel
            title="Сроки по месяцам"
            description="Всё просроченное отнесено к текущему месяцу. Нажмите на месяц, чтобы увидеть людей."
            actions={
              <NativeSelect
                aria-label="Период"
                data={periods}
                value={String(period.year ?? '')}
                onChange={(event) => list.set({ year: event.currentTarget.value, month: null })}
              />
            }
          >
            <Loaded query={counters}>
              {({ items }) => (
                <MonthChart months={items} chosen={month} onChoose={(chosen) => list.set({ month: chosen })} />
              )}
            </Loaded>
          </Panel>
        </Grid.Col>
        <Grid.Col span={{ base: 12, lg: 4 }}>
          {counters.currentData && <Budget budget={counters.currentData.budget} />}
        </Grid.Col>
      </Grid>
      <Panel flush title={month ? `Сроки: ${monthTitle(month)}` : 'Все сроки'}>
        <PagedTable
          query={query}
          list={list}
          filters={
            <>
              <SearchFilter list={list} label="ФИО, должность или подразделение" />
              <SelectFilter
                list={list}
                name="topic"
                label="Любой вид"
                options={TOPICS.map((value) => ({ value, label: TOPIC_LABELS[value] }))}
              />
            </>
          }
          empty={{
            title: 'В этот период ничего не истекает',
            text: 'График строится по наборам обучения и выданным документам. Если наборов ещё нет, начните с них.',
          }}
          columns={[
            {
              title: 'Сотрудник',
              cell: (item) => (
                <Entry to={admissionPathOf({ ...item, id: item.learner_id })} note={postOf(item, !target.companyId)}>
                  {item.name}
                </Entry>
              ),
            },
            { title: 'Что нужно', kind: 'long', cell: ({ title }) => title },
            { title: 'Срок', kind: 'short', cell: ({ day }) => (day <= today ? 'Сейчас' : formatDate(day)) },
            { title: 'Состояние', kind: 'short', cell: stateOf },
            { title: 'Цена', kind: 'number', cell: ({ price }) => price !== null && formatMoney(price) },
          ]}
        />
      </Panel>
    </>
  );
}
