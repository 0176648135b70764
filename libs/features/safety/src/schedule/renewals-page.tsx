import { useListRenewalsQuery } from '@dopusk/api-client/admission';
import { pathTo } from '@dopusk/roles';
import { formatDate, formatPrice } from '@dopusk/ru';
import { Entry, LinkTabs, Page, PagedTable, Panel, SearchFilter, useListParams } from '@dopusk/ui';
import { NativeSelect } from '@mantine/core';
import { HORIZONS, OrderButton } from './order-button';
import { ScheduleView } from './schedule-view';

const USUAL_HORIZON = 90;

function Renewals() {
  const list = useListParams();
  const days = HORIZONS.find((each) => each === list.id('days')) ?? USUAL_HORIZON;
  const query = useListRenewalsQuery({ days, page: list.page, search: list.text('search') });
  return (
    <Panel flush>
      <PagedTable
        query={query}
        list={list}
        filters={
          <>
            <SearchFilter list={list} label="Название компании" />
            <NativeSelect
              aria-label="Срок"
              data={HORIZONS.map((each) => ({ value: String(each), label: `Ближайшие ${each} дней` }))}
              value={String(days)}
              onChange={(event) => list.set({ days: event.currentTarget.value })}
            />
          </>
        }
        empty={{
          title: 'Продлевать пока нечего',
          text: 'Здесь появятся компании, у которых истекает или не заказано обучение.',
        }}
        columns={[
          {
            title: 'Компания',
            cell: ({ id, name, courses }) => (
              <Entry
                to={pathTo('companySchedule', { company_id: id })}
                note={courses.map((course) => `${course.name}\u00a0×\u00a0${course.places}`).join('; ')}
              >
                {name}
              </Entry>
            ),
          },
          { title: 'Мест', kind: 'number', cell: ({ places }) => places },
          { title: 'Нужны сейчас', kind: 'number', cell: ({ overdue_places }) => overdue_places },
          { title: 'Сумма', kind: 'number', cell: ({ amount }) => formatPrice(amount) },
          {
            title: 'Ближайший срок',
            kind: 'short',
            cell: (row) => (row.overdue_places > 0 ? 'Сейчас' : formatDate(row.nearest_on)),
          },
          {
            title: 'Действия',
            kind: 'control',
            cell: ({ id }) => <OrderButton variant="default" size="xs" target={{ companyId: id }} days={days} />,
          },
        ]}
      />
    </Panel>
  );
}

export default function RenewalsPage() {
  const byMonth = useListParams([]).text('view') === 'months';
  const tabs = [
    { label: 'По компаниям', to: pathTo('eduSchedule'), isCurrent: !byMonth },
    { label: 'По месяцам', to: `${pathTo('eduSchedule')}?view=months`, isCurrent: byMonth },
  ];
  return (
    <Page title="Продления" description="Обучение, которое скоро понадобится вашим компаниям и ещё не заказано.">
      <LinkTabs label="Вид списка" tabs={tabs} />
      {byMonth ? <ScheduleView target={{}} /> : <Renewals />}
    </Page>
  );
}
