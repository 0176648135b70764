import {
  useDeleteEnquiryMutation,
  useListEnquiriesQuery,
  useSettleEnquiryMutation,
  type Enquiry,
} from '@dopusk/api-client/enquiries';
import { pathTo } from '@dopusk/roles';
import { shortName } from '@dopusk/ru';
import { Contacts, useCan, useCentreTime } from '@dopusk/shell';
import {
  CheckField,
  ConfirmButton,
  DialogButton,
  Entry,
  Form,
  ListPage,
  ParagraphField,
  SearchFilter,
  SelectFilter,
  StatusBadge,
  useApiForm,
  useListParams,
} from '@dopusk/ui';
import { Text } from '@mantine/core';

const KINDS: Record<Enquiry['kind'], string> = {
  callback: 'Звонок',
  bid_callback: 'Звонок по заявке',
  training: 'Вопрос об обучении',
  programme: 'Программа курса',
};

const STATUSES = [
  { value: 'new', label: 'Новые' },
  { value: 'handled', label: 'Обработанные' },
];

function OutcomeForm({ enquiry: { id, outcome }, onDone }: { enquiry: Enquiry; onDone: () => void }) {
  const [settle] = useSettleEnquiryMutation();
  const [remove] = useDeleteEnquiryMutation();
  const form = useApiForm({
    initialValues: { is_handled: true, outcome },
    submit: (body) => settle({ id, body }),
    onDone,
  });
  const removal = useCan('adminHeader') && (
    <ConfirmButton
      destructive
      label="Удалить"
      question={`Удалить обращение № ${id}?`}
      consequence="Контакты и текст будут стёрты навсегда."
      onConfirm={() => remove({ id }).unwrap()}
    />
  );
  return (
    <Form form={form} warnsOnLeave={false} secondary={removal}>
      <ParagraphField label="О чём договорились" {...form.field('outcome')} />
      <CheckField label="Обращение обработано" {...form.field('is_handled')} />
    </Form>
  );
}

function Subject({ enquiry: { company, company_name, is_signed_in, bid_id, course, message } }: { enquiry: Enquiry }) {
  return (
    <>
      <Entry
        to={company ? pathTo('companyEmployees', { company_id: company.id }) : undefined}
        note={!is_signed_in && 'С сайта, без входа в кабинет'}
      >
        {company?.name ?? company_name}
      </Entry>
      {bid_id && <Entry to={pathTo('bid', { bid_id })}>Заявка № {bid_id}</Entry>}
      <Text size="sm" maw={460} style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        {[course?.name, message].filter(Boolean).join('\n')}
      </Text>
    </>
  );
}

export default function EnquiryListPage() {
  const timeOf = useCentreTime();
  const list = useListParams(['search', 'status', 'kind']);
  const query = useListEnquiriesQuery({
    page: list.page,
    search: list.text('search'),
    status: list.oneOf('status', ['new', 'handled']),
    kind: list.oneOf('kind', Object.keys(KINDS) as Enquiry['kind'][]),
  });
  const kinds = Object.entries(KINDS).map(([value, label]) => ({ value, label }));
  return (
    <ListPage
      title="Обращения"
      query={query}
      list={list}
      filters={
        <>
          <SearchFilter list={list} label="Имя, контакт, компания или текст" />
          <SelectFilter list={list} name="status" label="Любой статус" options={STATUSES} />
          <SelectFilter list={list} name="kind" label="Любой вид" options={kinds} />
        </>
      }
      empty={{ title: 'Обращений пока нет', text: 'Здесь появятся просьбы перезвонить и вопросы с сайта.' }}
      columns={[
        {
          title: 'Обращение',
          kind: 'short',
          cell: ({ kind, created_at }) => <Entry note={timeOf(created_at)}>{KINDS[kind]}</Entry>,
        },
        {
          title: 'Кто',
          cell: ({ name, phone, email }) => <Contacts title={name ?? 'Без имени'} phone={phone} email={email} />,
        },
        { title: 'О чём', cell: (enquiry) => <Subject enquiry={enquiry} /> },
        {
          title: 'Статус',
          cell: ({ handler, outcome }) => (
            <Entry note={[handler && shortName(handler.name), outcome].filter(Boolean).join(': ')}>
              <StatusBadge status={handler ? ['Обработано', 'good'] : ['Новое', 'waiting']} />
            </Entry>
          ),
        },
        {
          title: 'Действия',
          kind: 'control',
          cell: (enquiry) => (
            <DialogButton variant="default" size="xs" label="Записать итог" title={`Обращение № ${enquiry.id}`}>
              {(close) => <OutcomeForm enquiry={enquiry} onDone={close} />}
            </DialogButton>
          ),
        },
      ]}
    />
  );
}
