import { explainFailure } from '@dopusk/api-client';
import type { SolvedQuestion } from '@dopusk/api-client/study';
import { LinkButton, Loading, Notice } from '@dopusk/ui';
import { Alert, Button, Group, Progress, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconCheck } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { Question } from './question';

interface RoundProps {
  questions: SolvedQuestion[];
  exitTo: string;
  onMore: () => void;
}

/** A missed question comes back at the end, until it is answered right. */
function Round({ questions, exitTo, onMore }: RoundProps) {
  const [queue, setQueue] = useState(questions);
  const [missedIds, setMissedIds] = useState<number[]>([]);
  const [chosen, setChosen] = useState<number[]>([]);
  const [isChecked, setChecked] = useState(false);
  const [question, ...rest] = queue;
  const total = questions.length;
  if (!question) {
    const actions = (
      <>
        <Button size="lg" onClick={onMore}>
          Ещё вопросы
        </Button>
        <LinkButton size="lg" variant="default" to={exitTo}>
          К курсу
        </LinkButton>
      </>
    );
    const text = `С первого раза верно: ${total - new Set(missedIds).size} из ${total}. На итог это не влияет.`;
    return <Notice isPage icon={IconCheck} color="brand" title="Тренировка окончена" text={text} action={actions} />;
  }
  const rightIds = question.answers.filter((answer) => answer.is_right_answer).map(({ id }) => id);
  const isRight = question.answers.every(({ id, is_right_answer }) => is_right_answer === chosen.includes(id));
  const goOn = () => {
    setQueue(isRight ? rest : [...rest, question]);
    if (!isRight) setMissedIds([...missedIds, question.id]);
    setChosen([]);
    setChecked(false);
    window.scrollTo(0, 0);
  };
  return (
    <Stack maw={680} mx="auto" p="md">
      <Group justify="space-between" wrap="nowrap" gap="xs">
        <Text size="sm" c="dimmed">
          Тренировка: осталось {queue.length} из {total}
        </Text>
        <LinkButton variant="subtle" px="xs" to={exitTo}>
          Закончить
        </LinkButton>
      </Group>
      <Progress value={(100 * (total - queue.length)) / total} size="sm" aria-label="Пройдено" />
      <Question
        key={question.id}
        question={question}
        chosen={chosen}
        onChoose={setChosen}
        rightIds={isChecked ? rightIds : undefined}
      />
      {isChecked && (
        <Alert color={isRight ? 'brand' : 'red'} title={isRight ? 'Верно' : 'Неверно. Этот вопрос будет ещё раз'}>
          {question.explanation}
        </Alert>
      )}
      <Button size="lg" disabled={chosen.length === 0} onClick={isChecked ? goOn : () => setChecked(true)}>
        {isChecked ? 'Дальше' : 'Проверить'}
      </Button>
    </Stack>
  );
}

/** Practice with no timer and no record: each answer is checked and explained at once. */
export function Drill({ draw, exitTo }: { draw: () => Promise<{ questions: SolvedQuestion[] }>; exitTo: string }) {
  const [round, setRound] = useState(0);
  const [drawn, setDrawn] = useState<{ round: number; questions?: SolvedQuestion[]; error?: unknown }>();
  const drawNow = useEffectEvent(draw);
  useEffect(() => {
    let isCurrent = true;
    drawNow().then(
      ({ questions }) => isCurrent && setDrawn({ round, questions }),
      (error: unknown) => isCurrent && setDrawn({ round, error }),
    );
    return () => void (isCurrent = false);
  }, [round]);

  const again = () => setRound(round + 1);
  if (drawn?.round !== round) return <Loading />;
  if (drawn.questions) return <Round questions={drawn.questions} exitTo={exitTo} onMore={again} />;
  const actions = (
    <>
      <LinkButton to={exitTo}>К курсу</LinkButton>
      <Button variant="default" onClick={again}>
        Повторить
      </Button>
    </>
  );
  return (
    <Notice
      isPage
      icon={IconAlertTriangle}
      title="Тренировка не открылась"
      text={explainFailure(drawn.error)}
      action={actions}
    />
  );
}
