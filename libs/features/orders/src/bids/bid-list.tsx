import { useListManagersQuery } from '@dopusk/api-client/people';
import { useCountBidsByMonthQuery, type BidSummary, type ListBidsArgs } from '@dopusk/api-client/orders';
import { TeamFilter } from '@dopusk/people';
import { MAX_PAGE_SIZE, pathTo } from '@dopusk/roles';
import { addDays, addMonths, shortName } from '@dopusk/ru';
import { useCan } from '@dopusk/shell';
import {
  DownloadButton,
  LinkButton,
  ListPage,
  SearchFilter,
  SelectFilter,
  statusOptions,
  useListParams,
  type PageOf,
  type PageProps,
  type QueryState,
} from '@dopusk/ui';
import { useBidColumns } from './bid-columns';
import { BID_STATUSES, PAYMENT_STATUSES } from './bid-status';
import { useTagNames } from './bid-tags';

const PLACES = [{ value: 'vacant', label: 'Ждут имён слушателей' }];
const STATUSES = statusOptions(BID_STATUSES);
const PAYMENTS = statusOptions(PAYMENT_STATUSES);

const MONTH = new Intl.DateTimeFormat('ru-RU', { month: 'long', year: 'numeric', timeZone: 'UTC' });
const monthOption = (month: string) => ({ value: month, label: MONTH.format(new Date(`${month}-01`)) });

/** The API names in snake case what the generated client names in camel case. */
function exportUrl(filters: ListBidsArgs): string {
  const given = Object.entries(filters).filter(([, value]) => value !== undefined);
  const params = given.map(([name, value]) => [name.replace(/[A-Z]/g, '_$&').toLowerCase(), String(value)]);
  return `/api/v1/bids/export?${String(new URLSearchParams(params))}`;
}

interface BidListProps extends Pick<PageProps, 'back'> {
  description?: string;
  useBids: (filters: ListBidsArgs) => QueryState<PageOf<BidSummary>>;
  /** Absent in the list of all companies' bids. */
  companyId?: number;
}

export function BidList({ useBids, companyId, description, back }: BidListProps) {
  const withCompany = !companyId;
  const ids = companyId ? { company_id: companyId } : undefined;
  const list = useListParams([
    'search',
    'status',
    'payment_status',
    'places',
    'tag',
    'manager_id',
    'mentor_id',
    'month',
  ]);
  const tags = useTagNames(!useCan('manageBids'));
  const byManager = useCan('filterByManager') && withCompany;
  const managers = useListManagersQuery({ perPage: MAX_PAGE_SIZE }, { skip: !byManager }).data?.items ?? [];
  const month = useCountBidsByMonthQuery({ companyId }).data;
  const months = month?.months.map((each) => each.month).toReversed() ?? [];
  const firstDay = /^2\d{3}-(0[1-9]|1[0-2])$/.test(list.text('month') ?? '') ? `${list.text('month')}-01` : undefined;
  const filters: ListBidsArgs = {
    createdFrom: firstDay,
    createdTo: firstDay && addDays(addMonths(firstDay, 1), -1),
    search: list.text('search'),
    status: list.oneOf(
      'status',
      STATUSES.map(({ value }) => value),
    ),
    paymentStatus: list.oneOf(
      'payment_status',
      PAYMENTS.map(({ value }) => value),
    ),
    tag: list.text('tag'),
    managerId: list.id('manager_id'),
    mentorId: list.id('mentor_id'),
    hasVacantPlaces: list.text('places') ? true : undefined,
    orderBy: list.orderBy(['id', 'total']),
  };
  const query = useBids({ ...filters, page: list.page });
  return (
    <ListPage
      back={back}
      description={[description, month && `Оформлено в этом месяце: ${month.count}`].filter(Boolean).join(' · ')}
      title="Заявки"
      actions={
        <>
          <DownloadButton url={exportUrl({ ...filters, companyId })}>В Excel</DownloadButton>
          <LinkButton variant="default" to={ids ? pathTo('bidFromFile', ids) : pathTo('bidsFromFile')}>
            Из файла
          </LinkButton>
          <LinkButton to={ids ? pathTo('bidCreate', ids) : pathTo('bidCatalog')}>Новая заявка</LinkButton>
        </>
      }
      query={query}
      list={list}
      columns={useBidColumns({ withCompany })}
      filters={
        <>
          <SearchFilter list={list} label={withCompany ? 'Номер, компания или курс' : 'Номер или курс'} />
          <SelectFilter list={list} name="status" label="Любой статус" options={STATUSES} />
          <SelectFilter list={list} name="payment_status" label="Любая оплата" options={PAYMENTS} />
          <SelectFilter list={list} name="places" label="Любые места" options={PLACES} />
          <SelectFilter list={list} name="month" label="Любой месяц" options={months.map(monthOption)} />
          {tags.length > 0 && (
            <SelectFilter
              list={list}
              name="tag"
              label="Любая метка"
              options={tags.map((tag) => ({ value: tag, label: tag }))}
            />
          )}
          {byManager && (
            <SelectFilter
              list={list}
              name="manager_id"
              label="Любой менеджер"
              options={managers.map(({ id, name }) => ({ value: String(id), label: shortName(name) }))}
            />
          )}
          {withCompany && <TeamFilter list={list} />}
        </>
      }
      empty={{
        title: 'Заявок пока нет',
        text: 'Нажмите «Новая заявка», выберите курсы и слушателей — счёт появится сразу.',
      }}
    />
  );
}
