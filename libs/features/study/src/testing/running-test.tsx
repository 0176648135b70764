import { useFinishAttemptMutation, type Enrollment, type OpenAttempt } from '@dopusk/api-client/study';
import { NOUNS, plural } from '@dopusk/ru';
import { OwnHeader } from '@dopusk/shell';
import { ConfirmButton, Notice } from '@dopusk/ui';
import { Alert, Button, Group, Progress, Stack, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconClock } from '@tabler/icons-react';
import { useState } from 'react';
import { Countdown } from './countdown';
import { Question } from './question';
import { useAnswers } from './use-answers';

interface RunningTestProps {
  enrollment: Enrollment;
  attempt: OpenAttempt;
  /** Asks the server how the attempt stands now. */
  refresh: () => void;
}

const firstUnanswered = ({ questions, answers }: OpenAttempt) =>
  Math.max(
    0,
    questions.findIndex(({ id }) => !answers.some((answer) => answer.question_id === id)),
  );

export function RunningTest({ enrollment, attempt, refresh }: RunningTestProps) {
  const answers = useAnswers(enrollment.edu_group_id, attempt, refresh);
  const [finishAttempt, finishing] = useFinishAttemptMutation();
  const [place, setPlace] = useState(() => firstUnanswered(attempt));
  const [isExpired, setExpired] = useState(false);
  // A sleeping phone stops the countdown.
  useWindowEvent('focus', refresh);
  useWindowEvent('beforeunload', (event) => !answers.isSaved && event.preventDefault());

  const finish = () =>
    finishAttempt({
      course: enrollment.course_id,
      bid: enrollment.bid_id,
      body: { attempt_id: attempt.id, answers: answers.given },
    });
  function expire() {
    setExpired(true);
    void finish();
  }
  function goTo(next: number) {
    setPlace(next);
    window.scrollTo(0, 0);
  }

  const question = attempt.questions[place];
  if (isExpired || !question) {
    const action = (
      <Button size="lg" loading={finishing.isLoading} onClick={() => void finish()}>
        Узнать результат
      </Button>
    );
    return (
      <Notice
        isPage
        icon={IconClock}
        title="Время вышло"
        text="Учтены ответы, которые успели сохраниться."
        action={action}
      />
    );
  }
  const total = attempt.questions.length;
  const skipped = attempt.questions.filter(({ id }) => answers.chosenIn(id).length === 0).length;
  return (
    <>
      <OwnHeader>
        <Text fw={500} aria-live="polite">
          Вопрос {place + 1} из {total}
        </Text>
        <Countdown remainingMs={attempt.remaining_ms} onExpired={expire} />
      </OwnHeader>
      <Progress value={(100 * (total - skipped)) / total} radius={0} size="sm" aria-label="Отвечено" />
      <Stack maw={680} mx="auto" p="md">
        <Question
          key={question.id}
          question={question}
          chosen={answers.chosenIn(question.id)}
          onChoose={(ids) => answers.choose(question.id, ids)}
        />
        {answers.isOffline && (
          <Alert color="yellow">
            Нет связи. Отвечайте дальше и не закрывайте страницу: ответы отправятся, когда связь появится.
          </Alert>
        )}
        <Group gap="xs" wrap="nowrap">
          {place > 0 && (
            <Button size="lg" px="md" variant="default" onClick={() => goTo(place - 1)}>
              Назад
            </Button>
          )}
          {place + 1 < total ? (
            <Button size="lg" flex={1} onClick={() => goTo(place + 1)}>
              Дальше
            </Button>
          ) : (
            <ConfirmButton
              label="Завершить тест"
              question="Завершить тест?"
              consequence={`${skipped > 0 ? `Без ответа: ${plural(skipped, NOUNS.question)}. ` : ''}Изменить ответы будет нельзя.`}
              button={{ size: 'lg', px: 'md', flex: 1, variant: 'filled' }}
              onConfirm={() => finish().unwrap()}
            />
          )}
        </Group>
      </Stack>
    </>
  );
}
