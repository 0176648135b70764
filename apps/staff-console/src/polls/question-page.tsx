import {
  useAddPollQuestionMutation,
  useGetPollGraphQuery,
  useUpdatePollQuestionMutation,
  type PollGraph,
  type PollQuestion,
  type PollQuestionInput,
} from '@dopusk/api-client/polls';
import {
  CheckField,
  ChoicesField,
  FieldRow,
  Form,
  Loaded,
  Notice,
  Page,
  Panel,
  ParagraphField,
  required,
  SelectField,
  TextField,
  useApiForm,
} from '@dopusk/ui';
import { Button } from '@mantine/core';
import { useNavigate } from 'react-router-dom';
import { pollPath, usePollIds } from './paths';

type Answer = PollQuestionInput['answers'][number];

const MOST_ANSWERS = 12;
const NEW_ANSWERS: Answer[] = [
  { title: 'Да', is_right_answer: true },
  { title: 'Нет', is_right_answer: false },
];

function QuestionForm({ graph, question }: { graph: PollGraph; question?: PollQuestion }) {
  const { poll, questions, categories, courses } = graph;
  const navigate = useNavigate();
  const [add] = useAddPollQuestionMutation();
  const [update] = useUpdatePollQuestionMutation();
  const stored = question?.answers.map((answer) => ({
    ...answer,
    course_ids: answer.course_ids.filter((id) => courses.some((course) => course.id === id)),
  }));
  const form = useApiForm<PollQuestionInput, PollQuestion>({
    initialValues: { title: question?.title ?? '', description: question?.description, answers: stored ?? NEW_ANSWERS },
    rules: { title: required(), answers: { title: required() } },
    submit: (body) => (question ? update({ id: poll.id, qid: question.id, body }) : add({ id: poll.id, body })),
    saved: 'Вопрос сохранён',
    onDone: () => navigate(pollPath(poll)),
  });
  const { answers } = form.values;
  const destinations: [number | 'end' | null, string][] = [
    [null, 'Следующий по порядку вопрос'],
    ...questions.flatMap(({ id, title }, index): [number, string][] =>
      id === question?.id ? [] : [[id, `${index + 1}. ${title}`]],
    ),
    ['end', 'Конец опроса'],
  ];

  function answerFields(answer: Answer, index: number) {
    const change = (changes: Partial<Answer>) =>
      form.set(
        'answers',
        answers.map((each) => (each === answer ? { ...each, ...changes } : each)),
      );
    const bound = (name: keyof Answer) => form.field(`answers.${index}.${name}`);
    const drop = answers.length > 2 && (
      <Button
        variant="subtle"
        size="xs"
        onClick={() =>
          form.set(
            'answers',
            answers.filter((each) => each !== answer),
          )
        }
      >
        Убрать ответ
      </Button>
    );
    return (
      <Panel key={index} title={`Ответ ${index + 1}`} actions={drop}>
        <TextField label="Текст ответа" {...bound('title')} />
        <CheckField
          label="Верный ответ: нарушения нет"
          {...bound('is_right_answer')}
          value={answer.is_right_answer}
          onChange={(is_right_answer) => change({ is_right_answer })}
        />
        <FieldRow columns={poll.kind === 'general' ? 2 : 1}>
          <SelectField
            label="Что дальше"
            options={destinations}
            {...bound('next_question_id')}
            value={answer.ends_poll ? 'end' : (answer.next_question_id ?? null)}
            onChange={(to) => change({ ends_poll: to === 'end', next_question_id: typeof to === 'number' ? to : null })}
          />
          {poll.kind === 'general' && (
            <SelectField
              label="Добавить тематический опрос"
              options={[[null, 'Не добавлять'], ...categories.map(({ id, name }) => [id, name] as const)]}
              {...bound('category_poll_id')}
              value={answer.category_poll_id ?? null}
              onChange={(category_poll_id) => change({ category_poll_id })}
            />
          )}
        </FieldRow>
        {!answer.is_right_answer && (
          <>
            <ParagraphField label="Что сделать" description="Клиент прочтёт это в итогах" {...bound('advice')} />
            <ChoicesField
              label="Курсы, которые устраняют нарушение"
              choices={courses}
              {...bound('course_ids')}
              value={answer.course_ids}
              onChange={(course_ids) => change({ course_ids })}
            />
          </>
        )}
      </Panel>
    );
  }

  const more = (
    <Button
      variant="default"
      disabled={answers.length >= MOST_ANSWERS}
      onClick={() => form.set('answers', [...answers, { title: '' }])}
    >
      Добавить ответ
    </Button>
  );
  return (
    <Form form={form} secondary={more}>
      <Panel>
        <TextField label="Вопрос" {...form.field('title')} />
        <ParagraphField label="Пояснение" description="Например, пункт правил" {...form.field('description')} />
      </Panel>
      {answers.map(answerFields)}
    </Form>
  );
}

export default function QuestionPage() {
  const { pollId, questionId } = usePollIds();
  return (
    <Loaded query={useGetPollGraphQuery({ id: pollId })}>
      {(graph) => {
        const question = graph.questions.find(({ id }) => id === questionId);
        return (
          <Page
            title={questionId ? 'Вопрос' : 'Новый вопрос'}
            width="narrow"
            back={{ to: pollPath(graph.poll), label: graph.poll.title }}
          >
            {questionId && !question ? (
              <Notice title="Вопрос не найден" text="Возможно, его удалили." />
            ) : (
              <QuestionForm key={questionId} graph={graph} question={question} />
            )}
          </Page>
        );
      }}
    </Loaded>
  );
}
