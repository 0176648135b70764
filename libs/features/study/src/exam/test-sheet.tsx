import type { AskedQuestion } from '@dopusk/api-client/study';
import { NOUNS, plural } from '@dopusk/ru';
import { OwnHeader } from '@dopusk/shell';
import { Button, Group, Progress, Stack, Text, Title } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { READ_NEXT } from '../take-focus';
import { Question } from './question';

interface TestSheetProps {
  questions: AskedQuestion[];
  chosenIn: (questionId: number) => number[];
  onChoose: (questionId: number, answerIds: number[]) => void;
  onFinish: () => void;
  timer: ReactNode;
  /** Under the buttons, where it moves nothing that a finger is aiming at. */
  children?: ReactNode;
}

function Overview({ answered, onOpen }: { answered: boolean[]; onOpen: (place: number) => void }) {
  const skipped = answered.filter((isAnswered) => !isAnswered).length;
  return (
    <>
      <Title order={1} {...READ_NEXT}>
        Завершить тест?
      </Title>
      <Text>
        {skipped > 0 ? `Без ответа: ${plural(skipped, NOUNS.question)}.` : 'Вы ответили на все вопросы.'} После
        завершения изменить ответы будет нельзя. Чтобы вернуться к вопросу, нажмите на его номер.
      </Text>
      <Group gap="xs">
        {answered.map((isAnswered, place) => (
          <Button
            key={place}
            w={46}
            h={46}
            p={0}
            miw={46}
            variant={isAnswered ? 'light' : 'outline'}
            color={isAnswered ? undefined : 'red'}
            aria-label={`Вопрос ${place + 1}${isAnswered ? '' : ', без ответа'}`}
            onClick={() => onOpen(place)}
          >
            {place + 1}
          </Button>
        ))}
      </Group>
    </>
  );
}

/** One question at a time, then an overview from which the test is finished. It knows nothing of where answers go. */
export function TestSheet({ questions, chosenIn, onChoose, onFinish, timer, children }: TestSheetProps) {
  const answered = questions.map(({ id }) => chosenIn(id).length > 0);
  const total = questions.length;
  const [place, setPlace] = useState(() => (answered.includes(false) ? answered.indexOf(false) : total));
  const [hasSeenOverview, setSeenOverview] = useState(place === total);
  const question = questions[place];
  function goTo(next: number) {
    setPlace(next);
    if (next === total) setSeenOverview(true);
    window.scrollTo(0, 0);
  }
  return (
    <>
      <OwnHeader>
        <Text fw={500} aria-live="polite">
          {question ? `Вопрос ${place + 1} из ${total}` : 'Все вопросы'}
        </Text>
        {timer}
      </OwnHeader>
      <Progress value={(100 * answered.filter(Boolean).length) / total} radius={0} size="sm" aria-label="Отвечено" />
      <Stack maw={680} mx="auto" p="md">
        {question ? (
          <>
            <Question
              key={question.id}
              question={question}
              chosen={chosenIn(question.id)}
              onChoose={(ids) => onChoose(question.id, ids)}
            />
            <Group gap="xs" wrap="nowrap">
              {place > 0 && (
                <Button size="lg" px="md" variant="default" onClick={() => goTo(place - 1)}>
                  Назад
                </Button>
              )}
              <Button size="lg" flex={1} onClick={() => goTo(place + 1)}>
                Дальше
              </Button>
            </Group>
            {hasSeenOverview && (
              <Button variant="subtle" onClick={() => goTo(total)}>
                Ко всем вопросам
              </Button>
            )}
          </>
        ) : (
          <>
            <Overview answered={answered} onOpen={goTo} />
            {/* The second half of a double tap on «Дальше» must not end the test. */}
            <Button size="lg" onClick={({ detail }) => detail < 2 && onFinish()}>
              Завершить тест
            </Button>
          </>
        )}
        {children}
      </Stack>
    </>
  );
}
