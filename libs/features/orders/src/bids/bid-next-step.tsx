import type { EduGroupSummary } from '@dopusk/api-client/groups';
import { useCompleteBidMutation, type Bid } from '@dopusk/api-client/orders';
import { useGroupPath } from '@dopusk/groups';
import { pathTo } from '@dopusk/roles';
import { useCan } from '@dopusk/shell';
import { ConfirmButton, LinkButton, Panel } from '@dopusk/ui';
import { nextStep } from '../ordering/draft';

const vacantIn = (bid: Bid) => bid.basket.courses.reduce((sum, line) => sum + line.vacant_places, 0);

export function VacantPlaces({ bid }: { bid: Bid }) {
  if (bid.status !== 'registered' || vacantIn(bid) === 0) return null;
  const ids = { company_id: bid.company_id, bid_id: bid.id };
  const actions = (
    <>
      <LinkButton variant="default" to={pathTo('bidFilling', ids)}>
        Из файла
      </LinkButton>
      <LinkButton variant={bid.payment_status === 'paid' ? undefined : 'default'} to={pathTo('bidPlaces', ids)}>
        Назвать слушателей
      </LinkButton>
    </>
  );
  return (
    <Panel
      title={`Мест без имён: ${vacantIn(bid)}`}
      description="В оплаченной заявке слушатель зачисляется, как только вы его назовёте."
      actions={actions}
    />
  );
}

/** Where the bid stands, and the one action that moves it on. */
export function BidNextStep({ bid, groups }: { bid: Bid; groups: EduGroupSummary[] }) {
  const isStaff = useCan('manageBids');
  const isScheduler = useCan('scheduleGroups');
  const groupPath = useGroupPath();
  const [complete] = useCompleteBidMutation();

  if (bid.status === 'draft') {
    const { to, label } = nextStep(bid);
    return (
      <Panel
        title="Заявка ещё не оформлена"
        description="Счёт появится после оформления."
        actions={!bid.is_shared && <LinkButton to={to}>{label}</LinkButton>}
      />
    );
  }
  if (bid.status !== 'registered') return null;
  const { courses, briefings } = bid.basket;
  const isBriefedOnly = courses.length === 0 && briefings.length > 0 && briefings.every(({ is_done }) => is_done);
  // Until the learners are enrolled, the payment panel says what is next.
  if (!isBriefedOnly && groups.every(({ status }) => status === 'empty')) return null;
  const undated = groups.find((group) => group.status === 'withoutdate');
  const undatedPath = undated && groupPath(undated.id);
  const toGroup = undatedPath && <LinkButton to={undatedPath}>Открыть группу</LinkButton>;
  if (undated && bid.free_education) {
    return (
      <Panel
        title="Назначьте даты"
        description="Внутреннее обучение компания ведёт сама: даты, комиссия и протокол — на странице группы."
        actions={toGroup}
      />
    );
  }
  if (undated) {
    return (
      <Panel
        title="Центр назначает даты"
        description="Как только даты появятся, слушатели получат логины и пароли."
        actions={isScheduler && toGroup}
      />
    );
  }
  if (groups.some(({ status }) => status === 'planned' || status === 'inprogress')) {
    return <Panel title="Слушатели учатся" description="Результаты и документы появляются на странице группы." />;
  }
  const close = isStaff && (
    <ConfirmButton
      label="Завершить заявку"
      question={`Завершить заявку № ${bid.id}?`}
      consequence="Заявка перейдёт в завершённые. Документы останутся доступны."
      button={{ variant: 'filled' }}
      onConfirm={() => complete({ id: bid.id }).unwrap()}
    />
  );
  return (
    vacantIn(bid) === 0 && (
      <Panel
        title="Обучение закончено"
        description={!isBriefedOnly && 'Протоколы и удостоверения — на странице группы.'}
        actions={close}
      />
    )
  );
}
