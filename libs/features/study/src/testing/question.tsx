import './question.css';

import type { OpenAttempt } from '@dopusk/api-client/study';
import { Text, Title } from '@mantine/core';

interface QuestionProps {
  question: OpenAttempt['questions'][number];
  chosen: number[];
  onChoose: (answerIds: number[]) => void;
}

export function Question({ question: { id, title, multiple, answers }, chosen, onChoose }: QuestionProps) {
  function toggle(answerId: number) {
    if (!multiple) return onChoose([answerId]);
    onChoose(chosen.includes(answerId) ? chosen.filter((each) => each !== answerId) : [...chosen, answerId]);
  }
  return (
    <fieldset className="question">
      <legend>
        <Title order={1} size="1.2rem" lh={1.35}>
          {title}
        </Title>
      </legend>
      <Text size="sm" c="dimmed" mt={4}>
        {multiple ? 'Выберите все верные ответы' : 'Выберите один ответ'}
      </Text>
      {answers.map((answer) => (
        <label key={answer.id} data-chosen={chosen.includes(answer.id)}>
          <input
            type={multiple ? 'checkbox' : 'radio'}
            name={`question-${id}`}
            checked={chosen.includes(answer.id)}
            onChange={() => toggle(answer.id)}
          />
          {answer.title}
        </label>
      ))}
    </fieldset>
  );
}
