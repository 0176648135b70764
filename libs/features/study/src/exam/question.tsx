import './question.css';

import type { AskedQuestion } from '@dopusk/api-client/study';
import { Text, Title } from '@mantine/core';
import { READ_NEXT } from '../take-focus';
import { Picture } from './picture';

interface QuestionProps {
  question: AskedQuestion;
  chosen: number[];
  onChoose: (answerIds: number[]) => void;
  /** Given once the answer is checked; it can then no longer be changed. */
  rightIds?: number[];
}

const VERDICTS = { right: 'Верный ответ', wrong: 'Неверный ответ' };

export function Question({
  question: { id, title, image_url, multiple, answers },
  chosen,
  onChoose,
  rightIds,
}: QuestionProps) {
  function toggle(answerId: number) {
    if (!multiple) return onChoose([answerId]);
    onChoose(chosen.includes(answerId) ? chosen.filter((each) => each !== answerId) : [...chosen, answerId]);
  }
  function verdictOf(answerId: number) {
    if (rightIds?.includes(answerId)) return 'right';
    return rightIds && chosen.includes(answerId) ? 'wrong' : undefined;
  }
  return (
    <fieldset className="question" disabled={rightIds !== undefined}>
      <legend>
        <Title order={1} size="1.2rem" lh={1.35} {...READ_NEXT}>
          {title}
        </Title>
      </legend>
      <Picture url={image_url} alt="Иллюстрация к вопросу" />
      <Text size="sm" c="dimmed" mt={4}>
        {multiple ? 'Выберите все верные ответы' : 'Выберите один ответ'}
      </Text>
      {answers.map((answer) => {
        const verdict = verdictOf(answer.id);
        return (
          <label key={answer.id} data-chosen={chosen.includes(answer.id)} data-verdict={verdict}>
            <input
              type={multiple ? 'checkbox' : 'radio'}
              name={`question-${id}`}
              checked={chosen.includes(answer.id)}
              onChange={() => toggle(answer.id)}
            />
            <span>
              {answer.title}
              <Picture url={answer.image_url} alt="Иллюстрация к ответу" />
              {verdict && <small>{VERDICTS[verdict]}</small>}
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}
