import { useListBalancesQuery, useListTariffTransactionsQuery, type TariffEntry } from '@dopusk/api-client/money';
import { pathTo } from '@dopusk/roles';
import { formatDate } from '@dopusk/ru';
import { useCan, useCentreDate, useUser } from '@dopusk/shell';
import { DialogButton, Entry, Page, PagedTable, Panel, useListParams } from '@dopusk/ui';
import { CompanyAccountPage, Figures, useAccountCompany } from '../bonuses/company-account';
import { RequestForm, TermsForm } from './tariff-forms';
import { TariffTable } from './tariff-table';

const ABOUT = 'Оплаченный заранее пакет удостоверений и дипломов. Заявки списывают из него места без нового счёта.';

const KINDS: Record<TariffEntry['kind'], string> = {
  bought: 'Пакет подключён',
  revoked: 'Места отозваны',
  drawn: 'Списано в заявку',
  returned: 'Возвращено из заявки',
};

function NewTariffButton({ companyId }: { companyId?: number }) {
  const isStaff = useCan('manageBids');
  const mayAsk = useCan('submitTariff');
  const isForeman = Boolean(useUser().departments);
  if (isStaff)
    return (
      <DialogButton label="Новый тариф">{(close) => <TermsForm companyId={companyId} onDone={close} />}</DialogButton>
    );
  if (!mayAsk || !companyId || isForeman) return null;
  return (
    <DialogButton label="Запросить тариф">
      {(close) => <RequestForm companyId={companyId} onDone={close} />}
    </DialogButton>
  );
}

function CompanyTariff({ id }: { id: number }) {
  const list = useListParams([], 'ledger_');
  const dateOf = useCentreDate();
  const query = useListTariffTransactionsQuery({ id, page: list.page, perPage: 20 });
  const balance = query.data?.balance;
  return (
    <CompanyAccountPage
      companyId={id}
      title="Тариф"
      about={ABOUT}
      all={{ to: pathTo('tariff'), label: 'Все тарифы' }}
      actions={<NewTariffButton companyId={id} />}
    >
      {balance && (
        <Figures figures={{ 'Осталось удостоверений': balance.certificates, 'Осталось дипломов': balance.diplomas }} />
      )}
      <TariffTable companyId={id} />
      <Panel flush title="Движение мест">
        <PagedTable
          query={query}
          list={list}
          empty={{ title: 'Движения пока нет', text: 'Места появятся после оплаты тарифа.' }}
          columns={[
            {
              title: 'Операция',
              cell: ({ kind, bid_id, course }) => (
                <Entry to={bid_id ? pathTo('bid', { bid_id }) : undefined} note={course?.name}>
                  {KINDS[kind]}
                  {course && ` № ${bid_id}`}
                </Entry>
              ),
            },
            { title: 'Дата', kind: 'short', cell: (entry) => formatDate(dateOf(entry.created_at)) },
            { title: 'Документ', cell: (entry) => (entry.document === 'diplomas' ? 'Диплом' : 'Удостоверение') },
            { title: 'Мест', kind: 'number', cell: ({ amount }) => (amount > 0 ? `+${amount}` : `−${-amount}`) },
            { title: 'Остаток', kind: 'number', cell: (entry) => entry.balance },
          ]}
        />
      </Panel>
    </CompanyAccountPage>
  );
}

function AllTariffs() {
  const list = useListParams([], 'left_');
  return (
    <Page title="Тарифы" description={ABOUT} actions={<NewTariffButton />}>
      <TariffTable />
      <Panel flush title="Остатки">
        <PagedTable
          query={useListBalancesQuery({ has: 'tariff', orderBy: 'company_name', page: list.page, perPage: 20 })}
          list={list}
          empty={{ title: 'Оплаченных тарифов нет', text: 'Остаток появится, когда компания оплатит тариф.' }}
          columns={[
            { title: 'Компания', cell: (row) => <Entry to={`?company_id=${row.id}`}>{row.company_name}</Entry> },
            { title: 'Удостоверения', kind: 'number', cell: (row) => row.certificates },
            { title: 'Дипломы', kind: 'number', cell: (row) => row.diplomas },
          ]}
        />
      </Panel>
    </Page>
  );
}

export default function TariffPage() {
  const id = useAccountCompany();
  return id ? <CompanyTariff key={id} id={id} /> : <AllTariffs />;
}
