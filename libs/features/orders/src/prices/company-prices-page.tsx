import { useListCompanyPricesQuery, useSetCompanyPriceMutation, type CompanyPrice } from '@dopusk/api-client/money';
import type { Company } from '@dopusk/api-client/people';
import { CompanyFrame } from '@dopusk/people';
import { formatMoney } from '@dopusk/ru';
import {
  DialogButton,
  Entry,
  Form,
  PagedTable,
  Panel,
  RoublesField,
  SearchFilter,
  SelectFilter,
  useApiForm,
  useListParams,
} from '@dopusk/ui';

function PriceForm({ company, row, onDone }: { company: Company; row: CompanyPrice; onDone: () => void }) {
  const [setPrice] = useSetCompanyPriceMutation();
  const form = useApiForm({
    initialValues: { price: row.price },
    submit: (body) => setPrice({ id: company.id, course: row.id, body }),
    saved: 'Цена сохранена',
    onDone,
  });
  return (
    <Form form={form} warnsOnLeave={false}>
      <RoublesField
        label="Цена за слушателя"
        description={`Оставьте пустой, чтобы действовала цена каталога: ${formatMoney(row.list_price)}`}
        {...form.field('price')}
      />
    </Form>
  );
}

function CompanyPrices({ company }: { company: Company }) {
  const list = useListParams(['search', 'own']);
  const shown = company.prices_are_available
    ? 'Клиент видит их в каталоге.'
    : 'Цены скрыты от клиента: они подставятся при расчёте заявки.';
  return (
    <Panel
      flush
      title="Цены компании"
      description={`Действуют вместо цен каталога в заявках, которые ещё не оформлены. ${shown}`}
    >
      <PagedTable
        query={useListCompanyPricesQuery({
          id: company.id,
          search: list.text('search'),
          ownOnly: Boolean(list.text('own')),
          page: list.page,
        })}
        list={list}
        empty={{ title: 'В каталоге нет курсов', text: 'Курсы добавляет администратор.' }}
        filters={
          <>
            <SearchFilter list={list} label="Название или шифр" />
            <SelectFilter
              list={list}
              name="own"
              label="Все курсы"
              options={[{ value: 'true', label: 'Со своей ценой' }]}
            />
          </>
        }
        columns={[
          { title: 'Курс', cell: (row) => <Entry note={row.cipher}>{row.name}</Entry> },
          { title: 'В\u00a0каталоге', kind: 'number', cell: (row) => formatMoney(row.list_price) },
          { title: 'Своя цена', kind: 'number', cell: ({ price }) => price !== null && <b>{formatMoney(price)}</b> },
          {
            title: 'Действия',
            kind: 'control',
            cell: (row) => (
              <DialogButton
                variant="default"
                size="xs"
                label={row.price === null ? 'Назначить' : 'Изменить'}
                title={row.name}
              >
                {(close) => <PriceForm company={company} row={row} onDone={close} />}
              </DialogButton>
            ),
          },
        ]}
      />
    </Panel>
  );
}

export default function CompanyPricesPage() {
  return <CompanyFrame>{(company) => <CompanyPrices company={company} />}</CompanyFrame>;
}
