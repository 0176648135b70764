import {
  useListEduGroupsQuery,
  useSetFlowDatesMutation,
  type EduGroupSummary,
  type Flow,
} from '@dopusk/api-client/groups';
import { DateAdvice, initialPeriod, PERIOD_RULES, PeriodFields, pickPeriod } from '@dopusk/groups';
import { MAX_PAGE_SIZE, pathTo } from '@dopusk/roles';
import { NOUNS, plural } from '@dopusk/ru';
import { Form, PartFailure, useApiForm } from '@dopusk/ui';
import { Checkbox, Text } from '@mantine/core';
import { useNavigate } from 'react-router-dom';

const trainerOf = ({ free_education, company_id }: EduGroupSummary) => (free_education ? company_id : 'centre');

/** Dates for the whole flow, which can also gather the course's paid groups that have none. */
export function FlowDatesForm({ flow, close }: { flow: Flow; close: () => void }) {
  const navigate = useNavigate();
  const [setDates] = useSetFlowDatesMutation();
  const query = useListEduGroupsQuery({ courseId: flow.course_id, status: 'withoutdate', perPage: MAX_PAGE_SIZE });
  const trainer = flow.education_groups.map(trainerOf)[0];
  const waiting = query.data?.items.filter((group) => group.flow_id !== flow.id && trainerOf(group) === trainer) ?? [];
  const form = useApiForm({
    initialValues: { ...initialPeriod(flow), edu_group_ids: [] as number[] },
    rules: PERIOD_RULES,
    submit: (body) => setDates({ id: flow.id, body }),
    saved: 'Даты сохранены',
    onDone({ flow_id }) {
      close();
      if (flow_id !== flow.id) void navigate(pathTo('flow', { flow_id }), { replace: true });
    },
  });
  const chosen = form.values.edu_group_ids;
  const toggle = (id: number) => (chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
  const isEveryone = chosen.length === waiting.length;
  const groupIds = [...flow.education_groups.map(({ id }) => id), ...chosen];
  return (
    <Form form={form} submitLabel="Сохранить даты" warnsOnLeave={false}>
      <PeriodFields form={form} />
      <DateAdvice groupIds={groupIds} dates={form.values} onPick={(dates) => pickPeriod(form, dates)} />
      <PartFailure what="группы без дат" query={query} />
      {waiting.length > 0 && <Text fw={600}>Добавить в поток оплаченные группы без дат</Text>}
      {waiting.length > 1 && (
        <Checkbox
          label="Выбрать все"
          checked={isEveryone}
          indeterminate={chosen.length > 0 && !isEveryone}
          onChange={() => form.set('edu_group_ids', isEveryone ? [] : waiting.map(({ id }) => id))}
        />
      )}
      {waiting.map(({ id, company, bid_id, learners_count }) => (
        <Checkbox
          key={id}
          label={company.name}
          description={`Заявка № ${bid_id}, ${plural(learners_count, NOUNS.learner)}`}
          checked={chosen.includes(id)}
          onChange={() => form.set('edu_group_ids', toggle(id))}
        />
      ))}
    </Form>
  );
}
