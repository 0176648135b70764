import {
  useListLearnerAttemptsQuery,
  type AttemptProof as Proof,
  type EduGroup,
  type GroupLearner,
} from '@dopusk/api-client/groups';
import { fullName } from '@dopusk/ru';
import { useCan, useCentreTime } from '@dopusk/shell';
import { DialogButton, Facts, Loaded, Panel, StatusBadge, type Status } from '@dopusk/ui';
import { Stack, Text } from '@mantine/core';

function verdictOf({ passed, score }: Proof): Status {
  if (passed === null) return ['Идёт', 'active'];
  return passed ? [`Сдан, ${score}%`, 'good'] : [`Не сдан, ${score}%`, 'bad'];
}

function AttemptCard({ proof }: { proof: Proof }) {
  const at = useCentreTime();
  const { number, started_at, finished_at, timed_out, confirmed_name, in_class, devices, late_count } = proof;
  return (
    <Panel title={`Попытка ${number}`} actions={<StatusBadge status={verdictOf(proof)} />}>
      <Facts
        columns={2}
        facts={{
          Начало: at(started_at),
          Окончание: finished_at && `${at(finished_at)}${timed_out ? ', время вышло' : ''}`,
          Личность: confirmed_name ? `Подтверждена: ${confirmed_name}` : '⚠ Не подтверждена',
          Вход: in_class ? 'По коду для класса' : 'В свою учётную запись',
          'Верных ответов': finished_at && `${proof.right_count} из ${proof.question_count}`,
          'Опоздало ответов': late_count > 0 && `${late_count}, не засчитаны`,
        }}
      />
      {devices.map(({ name, ip, user_agent, seen_at }) => (
        <div key={`${ip} ${user_agent}`}>
          <Text size="sm">
            {name}, IP-адрес {ip ?? 'неизвестен'}, с {at(seen_at)}
          </Text>
          <Text size="xs" c="dimmed">
            {user_agent}
          </Text>
        </div>
      ))}
    </Panel>
  );
}

function Attempts({ groupId, learnerId }: { groupId: number; learnerId: number }) {
  return (
    <Loaded query={useListLearnerAttemptsQuery({ id: groupId, learnerId })}>
      {({ items }) => (
        <Stack>
          <Text size="sm" c="dimmed">
            Эти записи подтверждают, кто и как проходил проверку знаний (п. 95 Правил № 2464). Время указано по часам
            учебного центра.
          </Text>
          {items.map((proof) => (
            <AttemptCard key={proof.id} proof={proof} />
          ))}
        </Stack>
      )}
    </Loaded>
  );
}

/** How many attempts a learner has used. For staff, it opens their record. */
export function AttemptProof({ group, learner }: { group: EduGroup; learner: GroupLearner }) {
  const isStaff = useCan('manageBids');
  if (group.course.test_question_count === 0 && learner.attempts_used === 0) return null;
  const used = `${learner.attempts_used} из ${group.course.test_attempts}`;
  if (!isStaff || learner.attempts_used === 0) return used;
  return (
    <DialogButton
      variant="transparent"
      size="compact-sm"
      px={0}
      td="underline"
      dialogSize="lg"
      label={used}
      title={`Попытки: ${fullName(learner)}`}
    >
      {() => <Attempts groupId={group.id} learnerId={learner.id} />}
    </DialogButton>
  );
}
