import { Panel } from '@dopusk/ui';
import { Alert, Button, Group, List, Stack, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { READ_NEXT, takeFocus } from '../take-focus';
import { advance, choose, START, type Choice, type Scenario, type Step } from './scenario';

const WRAPPING = {
  root: { height: 'auto', minWidth: 0, minHeight: 52, paddingBlock: 10 },
  label: { whiteSpace: 'normal', textAlign: 'left', lineHeight: 1.35 },
} as const;

function Ending({ step, rules, mistakes }: { step: Step; rules: string[]; mistakes: Choice[] }) {
  const praise = mistakes.length > 0 ? 'Вы помогли, но были ошибки' : 'Вы всё сделали верно';
  return (
    <>
      <Alert
        ref={takeFocus}
        tabIndex={-1}
        color={step.isFatal ? 'red' : 'brand'}
        title={step.isFatal ? 'Помочь не удалось' : praise}
      >
        {step.scene}
      </Alert>
      {mistakes.length > 0 && (
        <div>
          <Title order={2}>Ошибки</Title>
          <List spacing={4} mt={4}>
            {[...new Set(mistakes)].map(({ text, feedback }) => (
              <List.Item key={text}>
                «{text}». {feedback}
              </List.Item>
            ))}
          </List>
        </div>
      )}
      <div>
        <Title order={2}>Запомните</Title>
        <List type="ordered" spacing={4} mt={4}>
          {rules.map((rule) => (
            <List.Item key={rule}>{rule}</List.Item>
          ))}
        </List>
      </div>
    </>
  );
}

interface PlayerProps {
  scenario: Scenario;
  onEnd: (result: { mistakes: number; isSaved: boolean }) => void;
  onLeave: () => void;
}

export function ScenarioPlayer({ scenario, onEnd, onLeave }: PlayerProps) {
  const [progress, setProgress] = useState(START);
  const step = scenario.steps[progress.step] ?? scenario.steps.start;
  const last = progress.tried.at(-1);
  function goOn() {
    const next = advance(progress);
    const reached = scenario.steps[next.step];
    setProgress(next);
    if (reached && !reached.choices) onEnd({ mistakes: next.mistakes.length, isSaved: !reached.isFatal });
  }

  if (!step.choices)
    return (
      <Panel>
        <Ending step={step} rules={scenario.rules} mistakes={progress.mistakes} />
        <Group gap="xs">
          <Button size="md" onClick={onLeave}>
            К ситуациям
          </Button>
          <Button size="md" variant="default" onClick={() => setProgress(START)}>
            Пройти ещё раз
          </Button>
        </Group>
      </Panel>
    );
  return (
    <Panel key={progress.step}>
      <Text size="lg" {...READ_NEXT}>
        {step.scene}
      </Text>
      <Stack gap="xs" role="group" aria-label="Что вы сделаете">
        {step.choices.map((choice) => {
          const isTried = progress.tried.includes(choice);
          const isClosed = isTried || Boolean(last?.next);
          return (
            <Button
              key={choice.text}
              size="md"
              justify="flex-start"
              styles={WRAPPING}
              variant={isTried ? 'light' : 'default'}
              color={choice.isRight ? 'brand' : 'red'}
              aria-disabled={isClosed}
              onClick={() => !isClosed && setProgress(choose(progress, choice))}
            >
              {choice.text}
            </Button>
          );
        })}
      </Stack>
      {last && (
        <Alert
          color={last.isRight ? 'brand' : 'red'}
          title={last.isRight ? 'Верно' : last.next ? 'Ошибка' : 'Ошибка. Выберите другое действие'}
        >
          {last.feedback}
        </Alert>
      )}
      {last?.next && (
        <Button ref={takeFocus} size="md" onClick={goOn}>
          Дальше
        </Button>
      )}
    </Panel>
  );
}
