import {
  useEnterResultsMutation,
  useListGroupLearnersQuery,
  type EduGroup,
  type GroupLearner,
} from '@dopusk/api-client/groups';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { formatDate, fullName } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import { DateField, Form, Loaded, Pager, required, SelectField, useApiForm } from '@dopusk/ui';
import { Button, Text } from '@mantine/core';
import { useState } from 'react';
import { useGroupRights } from '../group-rights';

const VERDICTS = [
  [null, 'Нет результата'],
  [true, 'Удовлетворительно'],
  [false, 'Неудовлетворительно'],
] as const;

const isOpen = ({ recorded, in_person, status, theory_passed_on }: GroupLearner) =>
  !recorded && (in_person || (status === 'studying' && !theory_passed_on));

const verdictOf = ({ in_person, status }: GroupLearner) => (in_person ? status !== 'failed' : null);

function ResultsForm({ group, learners, onDone }: { group: EduGroup; learners: GroupLearner[]; onDone: () => void }) {
  const { mayChangeMarks } = useGroupRights(group);
  const [enter] = useEnterResultsMutation();
  const today = useCentreDate()();
  const form = useApiForm({
    initialValues: {
      date: group.end_date && group.end_date < today ? group.end_date : today,
      verdicts: Object.fromEntries(learners.map((learner) => [learner.id, verdictOf(learner)])),
    },
    rules: { date: required() },
    submit: ({ date }): { unwrap(): Promise<unknown> } => enter({ id: group.id, body: { date, results } }),
    saved: 'Результаты внесены',
    onDone,
  });
  const verdicts: Record<number, boolean | null> = form.values.verdicts;
  const results = learners
    .map((learner) => ({ learner_id: learner.id, passed: verdicts[learner.id] ?? null, before: verdictOf(learner) }))
    .filter(({ passed, before }) => passed !== before)
    .map(({ learner_id, passed }) => ({ learner_id, passed }));
  const passTheRest = () =>
    form.set('verdicts', Object.fromEntries(learners.map(({ id }) => [id, verdicts[id] ?? true])));
  return (
    <Form form={form} submitLabel="Внести результаты" submitDisabled={results.length === 0} warnsOnLeave={false}>
      <Text size="sm">
        Результат заменит тест и будет помечен как очный. Кто и когда его внёс, сохранится в журнале. Пока нет
        протокола, ошибку можно исправить здесь же; после окончания обучения это делает администратор центра.
      </Text>
      <DateField label="Дата проверки знаний" {...form.field('date')} />
      <Button variant="light" onClick={passTheRest}>
        Всем без результата — «удовлетворительно»
      </Button>
      {learners.map((learner) => (
        <SelectField
          key={learner.id}
          {...form.field('verdicts')}
          name={`verdicts.${learner.id}`}
          label={fullName(learner)}
          description={
            learner.in_person && learner.checked_on
              ? `Внесён за ${formatDate(learner.checked_on)}`
              : (learner.position ?? undefined)
          }
          options={VERDICTS}
          disabled={learner.in_person && !mayChangeMarks}
          value={verdicts[learner.id] ?? null}
          onChange={(passed: boolean | null) => form.set('verdicts', { ...verdicts, [learner.id]: passed })}
        />
      ))}
    </Form>
  );
}

export function ResultEntry({ group, close }: { group: EduGroup; close: () => void }) {
  const [page, setPage] = useState(1);
  return (
    <Loaded query={useListGroupLearnersQuery({ id: group.id, page, perPage: MAX_PAGE_SIZE })}>
      {(data) => (
        <>
          <Pager data={data} onPage={setPage} />
          {data.items.some(isOpen) ? (
            <ResultsForm key={page} group={group} learners={data.items.filter(isOpen)} onDone={close} />
          ) : (
            <Text>У всех в этом списке уже есть итог.</Text>
          )}
        </>
      )}
    </Loaded>
  );
}
