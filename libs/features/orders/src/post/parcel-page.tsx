import {
  useCheckParcelMutation,
  useDeleteParcelMutation,
  useGetParcelQuery,
  useGetPostServiceQuery,
  type Parcel,
} from '@dopusk/api-client/documents';
import { PARCEL_STATES } from '@dopusk/groups';
import { pathTo } from '@dopusk/roles';
import { useCan, useCentreTime, useRouteIds } from '@dopusk/shell';
import { ConfirmButton, Entry, Facts, Loaded, Page, Panel, StatusBadge } from '@dopusk/ui';
import { Alert, Anchor, Button, Timeline } from '@mantine/core';
import { Link, useNavigate } from 'react-router-dom';

function Actions({ parcel: { id, number, company_id } }: { parcel: Parcel }) {
  const navigate = useNavigate();
  const [check, { isLoading }] = useCheckParcelMutation();
  const [remove] = useDeleteParcelMutation();
  return (
    <>
      <ConfirmButton
        destructive
        label="Удалить"
        question={`Удалить трек-номер ${number}?`}
        consequence="Отслеживание прекратится. Доставленные группы останутся доставленными."
        onConfirm={() =>
          remove({ id })
            .unwrap()
            .then(() => navigate(pathTo('companyParcels', { company_id })))
        }
      />
      {useGetPostServiceQuery().data?.is_configured && (
        <Button loading={isLoading} onClick={() => void check({ id })}>
          Проверить сейчас
        </Button>
      )}
    </>
  );
}

function ParcelCard({ parcel }: { parcel: Parcel }) {
  const timeOf = useCentreTime();
  const { number, company_id, bid_ids, history, checked_at, fault } = parcel;
  const bids = bid_ids.map((bid_id) => (
    <Anchor key={bid_id} component={Link} to={pathTo('bid', { bid_id })} inherit mr="xs">
      № {bid_id}
    </Anchor>
  ));
  return (
    <Page
      title={`Отправление ${number}`}
      badge={<StatusBadge status={PARCEL_STATES[parcel.state]} />}
      description={parcel.company_name}
      width="narrow"
      back={{ to: pathTo('companyParcels', { company_id }), label: 'Почтовые отправления' }}
      actions={useCan('manageTrackingNumbers') && <Actions parcel={parcel} />}
    >
      {fault && (
        <Alert color="yellow" title="Последняя проверка не удалась">
          {fault}
        </Alert>
      )}
      <Panel>
        <Facts
          columns={2}
          facts={{
            Заявки: bids.length > 0 && bids,
            'Что внутри': parcel.comment,
            Добавлено: timeOf(parcel.created_at),
            Проверено: checked_at && timeOf(checked_at),
          }}
        />
      </Panel>
      <Panel
        title="Путь"
        description={history.length === 0 && 'Сведений от Почты России пока нет.'}
        actions={
          <Anchor size="sm" href={`https://www.pochta.ru/tracking?barcode=${number}`} target="_blank" rel="noreferrer">
            На сайте Почты России
          </Anchor>
        }
      >
        {history.length > 0 && (
          <Timeline active={0} bulletSize={14} lineWidth={2} fz="sm">
            {history.toReversed().map(({ name, at, place }, index) => (
              <Timeline.Item key={index}>
                <Entry note={[timeOf(at), place].filter(Boolean).join(' · ')}>{name}</Entry>
              </Timeline.Item>
            ))}
          </Timeline>
        )}
      </Panel>
    </Page>
  );
}

export default function ParcelPage() {
  const query = useGetParcelQuery({ id: useRouteIds<'parcel'>().track_id });
  return <Loaded query={query}>{(parcel) => <ParcelCard parcel={parcel} />}</Loaded>;
}
