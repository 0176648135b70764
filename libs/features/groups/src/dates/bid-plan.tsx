import { useGetBidPlanQuery, useScheduleBidMutation, type BidPlan } from '@dopusk/api-client/groups';
import { formatDate, formatPeriod, NOUNS, plural } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import {
  DataTable,
  DateField,
  DialogButton,
  Entry,
  Form,
  hasFailed,
  Panel,
  PartFailure,
  required,
  useApiForm,
} from '@dopusk/ui';
import { Text } from '@mantine/core';
import { isPlausible } from './date-advice';

function PlanTable({ plan }: { plan: BidPlan }) {
  return (
    <DataTable
      rows={plan.courses.map((course) => ({ ...course, id: course.course_id }))}
      columns={[
        { title: 'Курс', cell: ({ name, is_set }) => <Entry note={is_set && 'Даты уже назначены'}>{name}</Entry> },
        { title: 'Часов', kind: 'number', cell: ({ hours }) => hours },
        { title: 'Даты', kind: 'short', cell: ({ start_date, end_date }) => formatPeriod(start_date, end_date) },
      ]}
    />
  );
}

const rulesOf = ({ daily_hours, missing_years }: BidPlan) =>
  `Курсы одного человека идут друг за другом, по рабочим дням, в день — до ${daily_hours} ч.` +
  (missing_years.length > 0 ? ` Переносы выходных на ${missing_years.join(', ')} год пока не учтены.` : '');

/** For checkout: how soon the training can be over. */
export function EarliestFinish({ bidId }: { bidId: number }) {
  const query = useGetBidPlanQuery({ id: bidId });
  const plan = query.data;
  if (!plan?.end_date) return <PartFailure what="сроки обучения" query={query} />;
  return (
    <Panel
      flush
      title={`Самое раннее окончание: ${formatDate(plan.end_date)}`}
      description={`Если начать сегодня. Даты назначают после оплаты. ${rulesOf(plan)}`}
    >
      {plan.courses.length > 1 && <PlanTable plan={plan} />}
    </Panel>
  );
}

function PlanForm({ bidId, onDone }: { bidId: number; onDone: () => void }) {
  const today = useCentreDate()();
  const [schedule] = useScheduleBidMutation();
  const form = useApiForm({
    initialValues: { start_date: today },
    rules: { start_date: required() },
    submit: (body) => schedule({ id: bidId, body }),
    saved: 'Даты назначены, логины отправляются',
    onDone,
  });
  const { start_date } = form.values;
  const query = useGetBidPlanQuery({ id: bidId, startDate: isPlausible(start_date) ? start_date : today });
  const plan = hasFailed(query) ? undefined : query.data;
  return (
    <Form form={form} submitLabel="Назначить эти даты" warnsOnLeave={false}>
      <DateField label="Не раньше" {...form.field('start_date')} />
      <PartFailure what="даты курсов" query={query} />
      {plan && <Text size="sm">{rulesOf(plan)}</Text>}
      {plan && <PlanTable plan={plan} />}
    </Form>
  );
}

/** Shown while several of a bid's courses have no dates. */
export function BidPlanButton({ bidId }: { bidId: number }) {
  const undated = useGetBidPlanQuery({ id: bidId }).data?.courses.filter(({ is_set }) => !is_set).length ?? 0;
  if (undated < 2) return null;
  return (
    <DialogButton
      variant="default"
      dialogSize="lg"
      label={`Вся заявка: ${plural(undated, NOUNS.course)}`}
      title={`Даты всех курсов заявки № ${bidId}`}
    >
      {(close) => <PlanForm bidId={bidId} onDone={close} />}
    </DialogButton>
  );
}
