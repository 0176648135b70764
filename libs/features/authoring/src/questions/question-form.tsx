import type { QuestionInput } from '@dopusk/api-client/authoring';
import { MAX_ANSWERS } from '@dopusk/roles';
import { Form, ParagraphField, required, useApiForm } from '@dopusk/ui';
import { ActionIcon, Box, Button, Checkbox, Group, Input, Stack, Textarea } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { PictureButton } from './picture-button';

const ANSWER = { title: '', is_right_answer: false };
const BLANK: QuestionInput = { title: '', answers: [ANSWER, ANSWER, ANSWER, ANSWER] };
const FEWEST_ANSWERS = 2;

interface QuestionFormProps {
  question?: QuestionInput;
  save: (question: QuestionInput) => { unwrap(): Promise<unknown> };
  onDone: () => void;
}

/** Only trailing blanks are left out, so that the server's errors keep pointing at the right rows. */
function withoutSpareAnswers({ answers, ...question }: QuestionInput): QuestionInput {
  const last = answers.findLastIndex((answer) => answer.title.trim() || answer.is_right_answer || answer.image_url);
  return { ...question, answers: answers.slice(0, Math.max(last + 1, FEWEST_ANSWERS)) };
}

export function QuestionForm({ question = BLANK, save, onDone }: QuestionFormProps) {
  const form = useApiForm({
    initialValues: question,
    rules: { title: required() },
    submit: (values) => save(withoutSpareAnswers(values)),
    saved: 'Вопрос сохранён',
    onDone,
  });
  const { answers, image_url } = form.values;
  return (
    <Form form={form}>
      <Group gap="xs" align="flex-start" wrap="nowrap">
        <Box flex={1}>
          <ParagraphField label="Вопрос" {...form.field('title')} />
        </Box>
        <Box mt={25}>
          <PictureButton label="Картинка к вопросу" url={image_url} onChange={(url) => form.set('image_url', url)} />
        </Box>
      </Group>
      <Stack gap="xs" role="group" aria-label="Ответы">
        <div>
          <Input.Label labelElement="div">Ответы</Input.Label>
          <Input.Description>Отметьте верные. Если их несколько, слушатель должен выбрать все.</Input.Description>
        </div>
        {answers.map((answer, index) => {
          const { onChange, value, ...title } = form.field(`answers.${index}.title`);
          return (
            <Group key={index} gap="xs" align="flex-start" wrap="nowrap">
              <Checkbox
                mt={8}
                aria-label={`Ответ ${index + 1} верный`}
                checked={answer.is_right_answer}
                onChange={({ currentTarget }) =>
                  form.set('answers', answers.with(index, { ...answer, is_right_answer: currentTarget.checked }))
                }
              />
              <Textarea
                {...title}
                autosize
                flex={1}
                data-field={title.name}
                aria-label={`Ответ ${index + 1}`}
                value={value ?? ''}
                onChange={(event) => onChange(event.currentTarget.value)}
              />
              <PictureButton
                label={`Картинка к ответу ${index + 1}`}
                url={answer.image_url}
                onChange={form.field(`answers.${index}.image_url`).onChange}
              />
              <ActionIcon
                variant="default"
                size={36}
                aria-label={`Убрать ответ ${index + 1}`}
                disabled={answers.length <= FEWEST_ANSWERS}
                onClick={() => form.set('answers', answers.toSpliced(index, 1))}
              >
                <IconTrash size={18} aria-hidden />
              </ActionIcon>
            </Group>
          );
        })}
        {answers.length < MAX_ANSWERS && (
          <Button variant="subtle" size="xs" mr="auto" onClick={() => form.set('answers', [...answers, { ...ANSWER }])}>
            Добавить ответ
          </Button>
        )}
      </Stack>
      <ParagraphField
        label="Пояснение"
        description="Слушатель увидит его в тренировке после ответа"
        {...form.field('explanation')}
      />
    </Form>
  );
}
