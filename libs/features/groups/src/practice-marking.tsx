import {
  useListGroupLearnersQuery,
  useMarkPracticeMutation,
  type EduGroup,
  type GroupLearner,
} from '@dopusk/api-client/groups';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { formatDate, fullName } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import {
  ConfirmButton,
  DateField,
  DialogButton,
  Form,
  Paged,
  Panel,
  required,
  useApiForm,
  useListParams,
} from '@dopusk/ui';
import { Checkbox, Group, Stack, Text } from '@mantine/core';
import { useGroupRights } from './group-rights';

function MarkForm({ group, learners, onDone }: { group: EduGroup; learners: GroupLearner[]; onDone: () => void }) {
  const [mark] = useMarkPracticeMutation();
  const today = useCentreDate()();
  const form = useApiForm({
    initialValues: { learner_ids: [] as number[], date: today },
    rules: { date: required() },
    submit: (values) => mark({ id: group.id, body: { ...values, passed: true } }),
    saved: 'Практика отмечена',
    onDone,
  });
  const chosen = form.values.learner_ids;
  const isEveryone = chosen.length === learners.length;
  const toggle = (id: number) => (chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
  return (
    <Form form={form} submitLabel="Практика пройдена" warnsOnLeave={false}>
      <Checkbox
        label="Выбрать всех"
        fw={600}
        checked={isEveryone}
        indeterminate={chosen.length > 0 && !isEveryone}
        onChange={() => form.set('learner_ids', isEveryone ? [] : learners.map(({ id }) => id))}
      />
      {learners.map((learner) => (
        <Checkbox
          key={learner.id}
          label={fullName(learner)}
          description={learner.theory_passed_on ? 'Теория сдана' : 'Теория ещё не сдана'}
          checked={chosen.includes(learner.id)}
          onChange={() => form.set('learner_ids', toggle(learner.id))}
        />
      ))}
      <DateField label="Дата практики" {...form.field('date')} />
    </Form>
  );
}

function Marked({ group, learner, date }: { group: EduGroup; learner: GroupLearner; date: string }) {
  const { mayChangeMarks } = useGroupRights(group);
  const [mark] = useMarkPracticeMutation();
  return (
    <Group justify="space-between" gap="xs">
      <Text size="sm">
        {fullName(learner)}, {formatDate(date)}
      </Text>
      {mayChangeMarks && (
        <ConfirmButton
          destructive
          label="Снять отметку"
          question={`Снять отметку о практике: ${fullName(learner)}?`}
          consequence="Пока практика не отмечена, курс не зачтён и документы не выдаются."
          button={{ size: 'xs' }}
          onConfirm={() => mark({ id: group.id, body: { learner_ids: [learner.id], passed: false } }).unwrap()}
        />
      )}
    </Group>
  );
}

function PracticeList({ group, onDone }: { group: EduGroup; onDone: () => void }) {
  const list = useListParams([], 'practice_');
  const query = useListGroupLearnersQuery({ id: group.id, page: list.page, perPage: MAX_PAGE_SIZE });
  return (
    <Paged query={query} list={list} empty={{ title: 'Слушатели ещё не зачислены' }}>
      {(learners) => {
        const waiting = learners.filter(
          ({ status, practice_passed_on }) => status === 'studying' && !practice_passed_on,
        );
        return (
          <Stack>
            {waiting.length > 0 ? (
              <MarkForm key={list.page} group={group} learners={waiting} onDone={onDone} />
            ) : (
              <Text>Практику никто не ждёт.</Text>
            )}
            {learners.some(({ practice_passed_on }) => practice_passed_on) && <Text fw={600}>Уже прошли</Text>}
            {learners.map(
              (learner) =>
                learner.practice_passed_on && (
                  <Marked key={learner.id} group={group} learner={learner} date={learner.practice_passed_on} />
                ),
            )}
          </Stack>
        );
      }}
    </Paged>
  );
}

export function PracticeMarking({ group }: { group: EduGroup }) {
  return (
    <Panel
      title="Очная практика"
      description="Пока она не отмечена, слушатель не попадёт в протокол и не получит документ."
      actions={
        <DialogButton label="Отметить практику">
          {(close) => <PracticeList group={group} onDone={close} />}
        </DialogButton>
      }
    />
  );
}
