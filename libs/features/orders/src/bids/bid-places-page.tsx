import {
  useGetBidQuery,
  useListBidLearnersQuery,
  useRemoveBidLearnerMutation,
  type Bid,
} from '@dopusk/api-client/orders';
import { pathTo } from '@dopusk/roles';
import { fullName } from '@dopusk/ru';
import { useCan, useRouteIds } from '@dopusk/shell';
import {
  ConfirmButton,
  DialogButton,
  Entry,
  LinkButton,
  Loaded,
  Page,
  PagedTable,
  Panel,
  useListParams,
} from '@dopusk/ui';
import { Alert, Group } from '@mantine/core';
import { draftCaption, learnersPath } from '../ordering/draft';
import { isOpen } from './bid-status';
import { BidWarnings } from './bid-warnings';
import { SendLoginButton } from './bid-logins';
import { FillPlaces, idsOf, type LineProps } from './fill-places';

function LineAction({ bid, line }: LineProps) {
  if (!isOpen(bid)) return null;
  if (bid.status === 'draft') return <LinkButton to={learnersPath(bid, line)}>Выбрать слушателей</LinkButton>;
  return (
    line.vacant_places > 0 && (
      <DialogButton label="Заполнить места" title={line.name} dialogSize="lg">
        {(close) => <FillPlaces bid={bid} line={line} onDone={close} />}
      </DialogButton>
    )
  );
}

function LinePlaces({ bid, line }: LineProps) {
  const list = useListParams([], `line${line.id}_`);
  const [remove] = useRemoveBidLearnerMutation();
  const mayEdit = useCan('editLearnersAfterCompletion') || bid.status !== 'completed';
  const key = { id: line.course_id, bidId: bid.id };
  const isCleared = bid.status === 'registered' && (bid.payment_status === 'paid' || bid.on_credit);
  return (
    <Panel
      flush
      title={line.name}
      description={`${line.cipher} · мест: ${line.quantity}${line.vacant_places ? `, из них без имён: ${line.vacant_places}` : ''}`}
      actions={<LineAction bid={bid} line={line} />}
    >
      <PagedTable
        query={useListBidLearnersQuery({ ...key, page: list.page, perPage: 20 })}
        list={list}
        empty={{ title: 'Слушатели ещё не названы' }}
        columns={[
          {
            title: 'Слушатель',
            cell: (learner) => (
              <Entry
                to={mayEdit ? pathTo('bidLearnerEdit', { ...idsOf({ bid, line }), learner_id: learner.id }) : undefined}
                note={learner.position}
              >
                {fullName(learner)}
              </Entry>
            ),
          },
          { title: 'СНИЛС', kind: 'short', cell: (learner) => learner.snils },
          bid.status === 'registered' && {
            title: 'Действия',
            kind: 'control',
            cell: (learner) => (
              <Group gap={4} justify="flex-end">
                {isCleared && learner.email && <SendLoginButton learnerId={learner.id} />}
                {isOpen(bid) && (
                  <ConfirmButton
                    label="Освободить место"
                    question={`Освободить место: ${fullName(learner)}?`}
                    consequence="Место останется в заявке, на него можно будет записать другого. Это возможно, пока слушатель не начал учиться."
                    button={{ size: 'xs' }}
                    onConfirm={() => remove({ ...key, learnerId: learner.id }).unwrap()}
                  />
                )}
              </Group>
            ),
          },
        ]}
      />
    </Panel>
  );
}

function Places({ bid }: { bid: Bid }) {
  const { courses } = bid.basket;
  const takesFile = isOpen(bid) && (bid.status === 'draft' || courses.some((line) => line.vacant_places > 0));
  const filePath = pathTo('bidFilling', { company_id: bid.company_id, bid_id: bid.id });
  return (
    <Page
      title="Слушатели заявки"
      description={draftCaption(bid)}
      back={{ to: pathTo('bid', { bid_id: bid.id }), label: 'Заявка' }}
      actions={
        takesFile && (
          <LinkButton variant="default" to={filePath}>
            Загрузить из файла
          </LinkButton>
        )
      }
    >
      {courses.length === 0 && <Alert color="blue">В этой заявке нет курсов.</Alert>}
      {courses.map((line) => (
        <LinePlaces key={line.id} bid={bid} line={line} />
      ))}
      <BidWarnings bid={bid} />
    </Page>
  );
}

export default function BidPlacesPage() {
  const { bid_id } = useRouteIds<'bidPlaces'>();
  return <Loaded query={useGetBidQuery({ id: bid_id })}>{(bid) => <Places bid={bid} />}</Loaded>;
}
