import type { BasketLine, Bid } from '@dopusk/api-client/orders';
import { useListCompanyLearnersQuery, type Learner } from '@dopusk/api-client/people';
import { pathTo } from '@dopusk/roles';
import { fullName, isForeigner } from '@dopusk/ru';
import { useRouteIds } from '@dopusk/shell';
import { Entry, LinkButton, PagedTable, Panel, SearchFilter, StatusBadge, useListParams, WithAside } from '@dopusk/ui';
import { Button, Checkbox } from '@mantine/core';
import { Navigate } from 'react-router-dom';
import { BidWarnings } from '../bids/bid-warnings';
import { BasketPanel } from './basket-panel';
import { Draft, draftCaption } from './draft';
import { OrderPage } from './order-page';
import { PlaceCount } from './place-count';
import { TickEveryone } from './tick-everyone';
import { usePlaces } from './use-places';

const MISSING = <StatusBadge status={['Не указано', 'waiting']} />;

function LearnerChoice({ bid, line }: { bid: Bid; line: BasketLine }) {
  const ids = { company_id: bid.company_id, order_id: bid.id, course_id: line.course_id };
  const list = useListParams();
  const query = useListCompanyLearnersQuery({
    id: bid.company_id,
    page: list.page,
    search: list.text('search'),
    status: 'all',
  });
  const places = usePlaces(bid.id, line);
  const unticked = query.data?.items.filter((learner) => !places.has(learner.id) && !learner.dismissed_on) ?? [];
  const hasMorePages = query.data && query.data.total > query.data.items.length;
  const addUnticked = (learnerIds: number[]) => {
    const added = learnerIds.filter((id) => !places.has(id));
    if (added.length > 0) places.add(added);
  };
  const toggle = ({ id }: Learner) => (places.has(id) ? places.remove(id) : places.add([id]));
  return (
    <Panel
      flush
      title={line.name}
      actions={
        <>
          <LinkButton variant="default" to={pathTo('bidLearnerCreate', ids)}>
            Новый сотрудник
          </LinkButton>
          <LinkButton variant="default" to={pathTo('bidFilling', { ...ids, bid_id: bid.id })}>
            Из файла
          </LinkButton>
          <PlaceCount bid={bid} line={line} />
        </>
      }
    >
      <PagedTable
        query={query}
        list={list}
        filters={
          <>
            <SearchFilter list={list} label="ФИО, должность или подразделение" />
            {unticked.length > 1 && (
              <Button variant="subtle" onClick={() => places.add(unticked.map(({ id }) => id))}>
                Отметить всех на странице
              </Button>
            )}
            {hasMorePages && (
              <TickEveryone companyId={bid.company_id} search={list.text('search')} onFound={addUnticked} />
            )}
          </>
        }
        empty={{
          title: 'В компании пока нет сотрудников',
          text: 'Нажмите «Новый сотрудник»: он сразу попадёт в заявку.',
        }}
        columns={[
          {
            title: 'Сотрудник',
            cell: (learner) => (
              <Checkbox label={fullName(learner)} checked={places.has(learner.id)} onChange={() => toggle(learner)} />
            ),
          },
          {
            title: 'Должность',
            cell: (learner) =>
              learner.position ? <Entry note={learner.department}>{learner.position}</Entry> : MISSING,
          },
          {
            title: 'СНИЛС',
            kind: 'short',
            cell: (learner) => learner.snils ?? (isForeigner(learner) ? 'Иностранец' : MISSING),
          },
          {
            title: 'Действия',
            kind: 'control',
            cell: ({ id }) => (
              <LinkButton variant="default" size="xs" to={pathTo('bidLearnerEdit', { ...ids, learner_id: id })}>
                Изменить
              </LinkButton>
            ),
          },
        ]}
      />
    </Panel>
  );
}

export default function BidLearnersPage() {
  const { order_id, course_id } = useRouteIds<'bidLearners'>();
  const catalog = pathTo('bidEdit', { order_id });
  return (
    <Draft id={order_id}>
      {(bid) => {
        const line = bid.basket.courses.find((each) => each.course_id === course_id);
        if (!line) return <Navigate replace to={catalog} />;
        return (
          <OrderPage step="learners" bid={bid} description={draftCaption(bid)} back={{ to: catalog, label: 'Каталог' }}>
            <WithAside aside={<BasketPanel bid={bid} />}>
              <LearnerChoice bid={bid} line={line} />
              <BidWarnings bid={bid} courseId={course_id} />
            </WithAside>
          </OrderPage>
        );
      }}
    </Draft>
  );
}
