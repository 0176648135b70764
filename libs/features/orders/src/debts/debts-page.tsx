import { useListDebtsQuery, type Debt } from '@dopusk/api-client/money';
import { pathTo } from '@dopusk/roles';
import { formatDate, formatMoney, formatPrice, NOUNS, plural } from '@dopusk/ru';
import { Entry, Page, PagedTable, Panel, SearchFilter, SelectFilter, StatusBadge, useListParams } from '@dopusk/ui';
import { Figures } from '../bonuses/company-account';

const STATES = [
  { value: 'overdue', label: 'Просроченные' },
  { value: 'on_credit', label: 'Учатся до оплаты' },
  { value: 'overpaid', label: 'Переплаты' },
  { value: 'unpriced', label: 'Ждут расчёта' },
] as const;

function Due({ debt: { due_on, days_overdue, on_credit } }: { debt: Debt }) {
  const overdue = `Просрочен на ${plural(days_overdue, NOUNS.day)}`;
  return (
    <Entry note={on_credit && 'Учатся до оплаты'}>
      {days_overdue > 0 ? <StatusBadge status={[overdue, 'bad']} /> : due_on && formatDate(due_on)}
    </Entry>
  );
}

export default function DebtsPage() {
  const list = useListParams(['search', 'state']);
  const state = list.oneOf(
    'state',
    STATES.map(({ value }) => value),
  );
  const orderBy = list.orderBy(['payer_name', 'due_on', 'debt', 'overpayment']);
  const query = useListDebtsQuery({ search: list.text('search'), state, orderBy, page: list.page });
  const isOverpaid = state === 'overpaid';
  const isDebt = !isOverpaid && state !== 'unpriced';
  const sums = query.error ? query.currentData : query.data;
  return (
    <Page title="Долги" description="Кто сколько должен по заявкам и тарифам, и кому должен центр.">
      {sums && (
        <Figures
          figures={{
            ...(isDebt && { 'Общий долг': formatMoney(sums.debt) }),
            ...(isOverpaid && { 'Общая переплата': formatMoney(sums.overpayment) }),
            Заявок: sums.total,
          }}
        />
      )}
      <Panel flush>
        <PagedTable
          query={query}
          list={list}
          empty={{ title: 'Долгов нет', text: 'Здесь появятся оформленные заявки, которые ещё не оплачены.' }}
          filters={
            <>
              <SearchFilter list={list} label="Плательщик, ИНН, счёт или заявка" />
              <SelectFilter list={list} name="state" label="Все долги" options={[...STATES]} />
            </>
          }
          columns={[
            {
              title: 'Плательщик',
              sortBy: 'payer_name',
              cell: (row) => (
                <Entry
                  to={pathTo('companyBids', { company_id: row.payer_id })}
                  note={row.payer_debt > row.debt && `Всего должен ${formatMoney(row.payer_debt)}`}
                >
                  {row.payer_name}
                </Entry>
              ),
            },
            {
              title: 'Заявка',
              kind: 'short',
              cell: ({ id, kind, invoice_number }) => (
                <Entry
                  to={pathTo('bid', { bid_id: id })}
                  note={[invoice_number && `Счёт № ${invoice_number}`, kind === 'tariff' && 'тариф']
                    .filter(Boolean)
                    .join(', ')}
                >
                  Заявка № {id}
                </Entry>
              ),
            },
            isDebt && { title: 'Срок оплаты', kind: 'short', sortBy: 'due_on', cell: (row) => <Due debt={row} /> },
            { title: 'Сумма', kind: 'number', cell: (row) => formatPrice(row.total) },
            { title: 'Получено', kind: 'number', cell: (row) => formatMoney(row.paid_amount) },
            isDebt && { title: 'Долг', kind: 'number', sortBy: 'debt', cell: (row) => <b>{formatMoney(row.debt)}</b> },
            isOverpaid && {
              title: 'Переплата',
              kind: 'number',
              sortBy: 'overpayment',
              cell: (row) => <b>{formatMoney(row.overpayment)}</b>,
            },
          ]}
        />
      </Panel>
    </Page>
  );
}
