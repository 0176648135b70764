import { useListTariffsQuery, type Tariff } from '@dopusk/api-client/money';
import { pathTo } from '@dopusk/roles';
import { formatDate, formatMoney } from '@dopusk/ru';
import { useCan, useCentreDate } from '@dopusk/shell';
import {
  DialogButton,
  Entry,
  PagedTable,
  Panel,
  SearchFilter,
  SelectFilter,
  StatusBadge,
  statusOptions,
  useListParams,
} from '@dopusk/ui';
import { Group } from '@mantine/core';
import { DeclineForm, TermsForm } from './tariff-forms';
import { describePlaces, TARIFF_STATUSES } from './tariff-words';

const STATUS_OPTIONS = statusOptions(TARIFF_STATUSES);

function RequestActions({ tariff }: { tariff: Tariff }) {
  const isStaff = useCan('manageBids');
  const refusal = isStaff ? 'Отклонить' : 'Отозвать';
  return (
    <Group gap="xs" wrap="nowrap">
      {isStaff && (
        <DialogButton size="xs" label="Согласовать" title={`Тариф для ${tariff.company_name}`}>
          {(close) => <TermsForm request={tariff} onDone={close} />}
        </DialogButton>
      )}
      <DialogButton size="xs" variant="default" label={refusal} title={`${refusal} запрос № ${tariff.id}?`}>
        {(close) => <DeclineForm tariff={tariff} label={refusal} onDone={close} />}
      </DialogButton>
    </Group>
  );
}

/** One company's packages, or with no company all that staff see. */
export function TariffTable({ companyId }: { companyId?: number }) {
  const list = useListParams(['search', 'status']);
  const dateOf = useCentreDate();
  const isStaff = useCan('manageBids');
  const status = list.oneOf(
    'status',
    STATUS_OPTIONS.map(({ value }) => value),
  );
  const filters = !companyId && (
    <>
      <SearchFilter list={list} label="Компания или ИНН" />
      <SelectFilter list={list} name="status" label="Любой статус" options={STATUS_OPTIONS} />
    </>
  );
  return (
    <Panel flush title="Пакеты и запросы">
      <PagedTable
        query={useListTariffsQuery({ companyId, status, search: list.text('search'), page: list.page, perPage: 20 })}
        list={list}
        filters={filters}
        empty={{
          title: 'Тарифов пока нет',
          text: isStaff
            ? 'Клиент запрашивает пакет документов, менеджер назначает цену и выставляет счёт.'
            : 'Нажмите «Запросить тариф»: менеджер назначит цену и выставит счёт.',
        }}
        columns={[
          {
            title: 'Тариф',
            kind: 'short',
            cell: ({ id, bid_id, created_at }) => (
              <Entry to={bid_id ? pathTo('bid', { bid_id }) : undefined} note={formatDate(dateOf(created_at))}>
                Тариф № {id}
              </Entry>
            ),
          },
          !companyId && {
            title: 'Компания',
            cell: (tariff) => <Entry to={`?company_id=${tariff.company_id}`}>{tariff.company_name}</Entry>,
          },
          {
            title: 'Состав',
            cell: (tariff) => (
              <Entry note={tariff.decline_reason ?? tariff.comment}>
                {describePlaces({ certificates: tariff.count_of_certificates, diplomas: tariff.count_of_diplomas })}
              </Entry>
            ),
          },
          { title: 'Сумма', kind: 'number', cell: ({ total }) => total !== null && formatMoney(total) },
          { title: 'Статус', kind: 'short', cell: (tariff) => <StatusBadge status={TARIFF_STATUSES[tariff.status]} /> },
          {
            title: 'Действия',
            kind: 'control',
            cell: (tariff) => tariff.status === 'requested' && <RequestActions tariff={tariff} />,
          },
        ]}
      />
    </Panel>
  );
}
