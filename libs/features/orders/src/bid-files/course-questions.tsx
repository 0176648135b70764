import type { CourseQuestion } from '@dopusk/api-client/orders';
import { plural } from '@dopusk/ru';
import { Panel } from '@dopusk/ui';
import { Button, Group, MultiSelect } from '@mantine/core';
import type { Answers } from './use-bid-file';

type Offers = CourseQuestion['suggestions'];

interface QuestionsProps {
  questions: CourseQuestion[];
  offers: Offers;
  needsAnswer: boolean;
  answers: Answers;
  onChange: (text: string, course_ids: number[]) => void;
  onApply?: () => void;
}

const itemsOf = (offers: Offers) =>
  offers.map(({ id, cipher, name }) => ({ value: String(id), label: `${cipher} — ${name}` }));

function choicesFor({ suggestions }: CourseQuestion, offers: Offers) {
  if (suggestions.length === 0) return itemsOf(offers);
  const rest = offers.filter((offer) => !suggestions.some(({ id }) => id === offer.id));
  return [
    { group: 'Похожие', items: itemsOf(suggestions) },
    { group: 'Остальные', items: itemsOf(rest) },
  ];
}

export function CourseQuestions({ questions, offers, needsAnswer, answers, onChange, onApply }: QuestionsProps) {
  const actions = onApply && <Button onClick={onApply}>Проверить с этими курсами</Button>;
  return (
    <Panel
      title={needsAnswer ? 'Уточните курсы' : 'Курсы, которые вы уточнили'}
      description="Ответ действует на все такие строки. Можно выбрать несколько курсов."
      actions={actions && <Group>{actions}</Group>}
    >
      {questions.map((question) => (
        <MultiSelect
          key={question.text}
          label={question.text ? `В файле: «${question.text}»` : 'Курс не указан'}
          description={plural(question.rows_count, ['строка', 'строки', 'строк'])}
          placeholder="Выберите курс"
          searchable
          hidePickedOptions
          nothingFoundMessage="Ничего не нашлось"
          data={choicesFor(question, offers)}
          value={answers[question.text]?.map(String)}
          onChange={(ids) => onChange(question.text, ids.map(Number))}
        />
      ))}
    </Panel>
  );
}
