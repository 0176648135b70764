import { useListEduGroupsQuery } from '@dopusk/api-client/groups';
import { useCancelBidMutation, useGetBidQuery, type Bid } from '@dopusk/api-client/orders';
import { GroupsTable } from '@dopusk/groups';
import { MAX_PAGE_SIZE, pathTo } from '@dopusk/roles';
import { formatDate, formatDateTime, shortName } from '@dopusk/ru';
import { useCan, useRouteIds } from '@dopusk/shell';
import { ConfirmButton, DownloadButton, Entry, Facts, Loaded, Page, Panel, StatusBadge, WithAside } from '@dopusk/ui';
import { Text, Timeline } from '@mantine/core';
import { BidLines } from './bid-lines';
import { BidNextStep } from './bid-next-step';
import { bidStatus } from './bid-status';

const EVENT_TITLES: Record<Bid['history'][number]['kind'], string> = {
  created: 'Создана',
  registered: 'Оформлена',
  paid: 'Оплата подтверждена',
  completed: 'Завершена',
  cancelled: 'Отменена',
};

function Details({ bid }: { bid: Bid }) {
  const { order, company } = bid;
  const delivery = bid.delivery === 'post' ? `Почтой: ${bid.postal_address}` : 'В личном кабинете';
  return (
    <>
      <Panel title="Сведения">
        <Facts
          facts={{
            Компания: <Entry to={pathTo('companyEmployees', { company_id: company.id })}>{company.name}</Entry>,
            Плательщик: bid.payer.id !== company.id && bid.payer.name,
            Счёт: order && `№ ${order.number} от ${formatDate(order.issued_on)}`,
            Документы: bid.status !== 'draft' && delivery,
            Комментарий: bid.comment,
          }}
        />
        {order && bid.payment_status === 'paid' && <DownloadButton url={order.file_url}>Скачать счёт</DownloadButton>}
      </Panel>
      <Panel title="История">
        <Timeline active={bid.history.length} bulletSize={12} lineWidth={2}>
          {bid.history.map(({ kind, created_at, user }, index) => (
            <Timeline.Item
              key={index}
              title={
                <Text size="sm" lh={1}>
                  {EVENT_TITLES[kind]}
                </Text>
              }
            >
              <Text size="xs" c="dimmed">
                {formatDateTime(created_at)} · {shortName(user.name)}
              </Text>
            </Timeline.Item>
          ))}
        </Timeline>
      </Panel>
    </>
  );
}

function BidCard({ bid }: { bid: Bid }) {
  const groupsQuery = useListEduGroupsQuery({ bidId: bid.id, perPage: MAX_PAGE_SIZE });
  const [cancel] = useCancelBidMutation();
  const listPath = useCan('manageBids') ? pathTo('bidList') : pathTo('companyBids', { company_id: bid.company_id });
  const cancelButton = ['draft', 'registered'].includes(bid.status) &&
    bid.payment_status === 'unpaid' &&
    !bid.is_shared && (
      <ConfirmButton
        destructive
        label="Отменить заявку"
        question={`Отменить заявку № ${bid.id}?`}
        consequence={`${bid.order ? `Счёт № ${bid.order.number} перестанет действовать. ` : ''}Вернуть заявку будет нельзя.`}
        onConfirm={() => cancel({ id: bid.id }).unwrap()}
      />
    );
  return (
    <Page
      title={`Заявка № ${bid.id}`}
      badge={<StatusBadge status={bidStatus(bid)} />}
      back={{ to: listPath, label: 'Заявки' }}
      description={
        bid.is_shared && 'Заявка общая для нескольких подразделений: вам видны только ваши сотрудники и их стоимость.'
      }
      actions={cancelButton}
    >
      <WithAside aside={<Details bid={bid} />}>
        <Loaded query={groupsQuery}>
          {({ items: groups }) => (
            <>
              <BidNextStep bid={bid} groups={groups} />
              {groups.some((group) => group.status !== 'empty') && (
                <Panel flush title="Обучение">
                  <GroupsTable groups={groups} by="course" />
                </Panel>
              )}
            </>
          )}
        </Loaded>
        <BidLines bid={bid} />
      </WithAside>
    </Page>
  );
}

export default function BidPage() {
  return <Loaded query={useGetBidQuery({ id: useRouteIds<'bid'>().bid_id })}>{(bid) => <BidCard bid={bid} />}</Loaded>;
}
