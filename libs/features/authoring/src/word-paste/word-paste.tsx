import type { QuestionInput } from '@dopusk/api-client/authoring';
import { NOUNS, plural } from '@dopusk/ru';
import { Form, Notice, Panel, required, toast, useApiForm, type ImportResult } from '@dopusk/ui';
import { Alert, Divider, ScrollArea, SimpleGrid, Stack, Text, Textarea } from '@mantine/core';
import { IconClipboardText } from '@tabler/icons-react';
import { Fragment, useDeferredValue, useMemo, type ClipboardEvent, type ReactNode } from 'react';
import { QuestionCard } from '../questions/question-card';
import { clipboardText } from './clipboard-text';
import { parseQuestions } from './parse-questions';

const EXAMPLE = `1. Что надевают перед входом в цех?
* а) Каску
б) Кепку
Пояснение: Кепка не защищает от удара.`;
const MOST_PREVIEWED = 200;

interface WordPasteProps {
  add: (questions: QuestionInput[]) => { unwrap(): Promise<Omit<ImportResult, 'errors'>> };
  onDone: () => unknown;
  cancel: ReactNode;
}

function Preview({ questions, skipped }: ReturnType<typeof parseQuestions>) {
  if (questions.length === 0)
    return (
      <Notice
        icon={IconClipboardText}
        title="Вопросов пока не видно"
        text="Каждый вопрос начинается с номера: «1.», «1)» или «Вопрос 1»."
      />
    );
  const faultyFirst = questions.toSorted((a, b) => Number(!a.fault) - Number(!b.fault));
  return (
    <ScrollArea.Autosize
      mah={520}
      type="auto"
      viewportProps={{ tabIndex: 0, role: 'region', 'aria-label': 'Предпросмотр' }}
    >
      <Stack gap="sm" pr="md">
        {skipped.length > 0 && (
          <Text size="sm" c="dimmed">
            Пропущены строки: {skipped.map((line) => `«${line}»`).join(', ')}
          </Text>
        )}
        {faultyFirst.slice(0, MOST_PREVIEWED).map((question, index) => (
          <Fragment key={index}>
            {index > 0 && <Divider />}
            <QuestionCard question={question} number={question.number} />
            {question.fault && (
              <Alert color="red" py="xs" role="note">
                {question.fault}
              </Alert>
            )}
          </Fragment>
        ))}
        {questions.length > MOST_PREVIEWED && <Text c="dimmed">И ещё {questions.length - MOST_PREVIEWED}.</Text>}
      </Stack>
    </ScrollArea.Autosize>
  );
}

export function WordPaste({ add, onDone, cancel }: WordPasteProps) {
  const form = useApiForm({
    initialValues: { text: '' },
    rules: { text: required() },
    submit: ({ text }) => {
      const whole = parseQuestions(text).questions.filter(({ fault }) => !fault);
      return add(whole.map(({ title, explanation, answers }) => ({ title, explanation, answers })));
    },
    onDone: ({ created, updated, unchanged }) => {
      toast.success(`Добавлено: ${created}, изменено: ${updated}, уже были в банке: ${unchanged}`);
      // The faulty ones stay to be corrected; sending the others again adds nothing.
      return faulty === 0 && onDone();
    },
  });
  const text = useDeferredValue(form.values.text);
  const parsed = useMemo(() => parseQuestions(text), [text]);
  const faulty: number = parsed.questions.filter(({ fault }) => fault).length;
  const whole = parsed.questions.length - faulty;
  const { onChange, ...field } = form.field('text');

  function paste(event: ClipboardEvent<HTMLTextAreaElement>) {
    const html = event.clipboardData.getData('text/html');
    const pasted = html && clipboardText(html);
    if (!pasted.includes('\n')) return;
    event.preventDefault();
    const input = event.currentTarget;
    input.setRangeText(`${pasted}\n`, input.selectionStart, input.selectionEnd, 'end');
    onChange(input.value);
    if (/<img/i.test(html)) toast.warning('Картинки не переносятся. Добавьте их в вопросы после загрузки.');
  }

  return (
    <Panel
      title="Вопросы из Word"
      description="Верные ответы могут быть выделены жирным, цветом или подчёркиванием, отмечены * или +, названы строкой «Ответ: б» или ключом в конце."
    >
      <Form
        form={{ ...form, hasUnsavedChanges: () => faulty > 0 || form.hasUnsavedChanges() }}
        followsQuery
        submitLabel={whole > 0 ? `Добавить ${plural(whole, NOUNS.question)}` : 'Добавить вопросы'}
        submitDisabled={whole === 0}
        secondary={cancel}
      >
        <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xl">
          <Textarea
            {...field}
            label="Текст с вопросами"
            placeholder={EXAMPLE}
            rows={22}
            onChange={(event) => onChange(event.currentTarget.value)}
            onPaste={paste}
          />
          <Preview {...parsed} />
        </SimpleGrid>
        {faulty > 0 && (
          <Alert color="yellow" role="status">
            С ошибками: {plural(faulty, NOUNS.question)}. Такие вопросы показаны первыми и не попадут в банк, пока вы не
            исправите текст.
          </Alert>
        )}
      </Form>
    </Panel>
  );
}
