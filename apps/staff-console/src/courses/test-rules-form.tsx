import { useUpdateCourseMutation, type EditedCourse } from '@dopusk/api-client/authoring';
import { NOUNS, plural } from '@dopusk/ru';
import { CheckField, FieldRow, Form, Panel, useApiForm, WholeNumberField } from '@dopusk/ui';

const rightAnswersNeeded = (count: number, percent: number) => Math.ceil((count * percent) / 100);

export function TestRulesForm({ course }: { course: EditedCourse }) {
  const [update] = useUpdateCourseMutation();
  const form = useApiForm({
    initialValues: {
      test_question_count: course.test_question_count,
      test_pass_percent: course.test_pass_percent,
      test_minutes: course.test_minutes,
      test_attempts: course.test_attempts,
      test_pause_minutes: course.test_pause_minutes,
      test_opens_after_days: course.test_opens_after_days,
      test_shuffle_questions: course.test_shuffle_questions,
      test_shuffle_answers: course.test_shuffle_answers,
    },
    submit: (body) => update({ id: course.id, body }),
    saved: 'Правила теста сохранены',
  });
  const { test_question_count: count, test_pass_percent: percent } = form.values;
  return (
    <Form form={form} followsQuery>
      <Panel title="Итоговый тест" description="Начатые и завершённые попытки не изменятся.">
        <FieldRow columns={3}>
          <WholeNumberField
            label="Вопросов в тесте"
            description={`В банке ${plural(course.questions_count, NOUNS.question)}. Пусто, если курс засчитывается по SCORM-пакету`}
            {...form.field('test_question_count')}
          />
          <WholeNumberField
            label="Проходной балл, %"
            description={
              count > 0 && percent <= 100
                ? `Нужно верных ответов: ${rightAnswersNeeded(count, percent)} из ${count}`
                : undefined
            }
            {...form.field('test_pass_percent')}
          />
          <WholeNumberField label="Время, минут" {...form.field('test_minutes')} />
          <WholeNumberField label="Попыток" {...form.field('test_attempts')} />
          <WholeNumberField
            label="Пауза между попытками, минут"
            description="Пусто, если пересдать можно сразу"
            {...form.field('test_pause_minutes')}
          />
          <WholeNumberField
            label="Дней до открытия теста"
            description="От начала обучения. Пусто, если тест открыт с первого дня"
            {...form.field('test_opens_after_days')}
          />
        </FieldRow>
        <CheckField label="Перемешивать вопросы" {...form.field('test_shuffle_questions')} />
        <CheckField
          label="Перемешивать ответы"
          description="Выключите, если есть ответы вроде «Верны первые два»"
          {...form.field('test_shuffle_answers')}
        />
      </Panel>
    </Form>
  );
}
