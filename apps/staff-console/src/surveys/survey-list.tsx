import { useCreateSurveyMutation, useListSurveysQuery, type NewSurvey, type Survey } from '@dopusk/api-client/surveys';
import { pathTo } from '@dopusk/roles';
import {
  CheckField,
  DialogButton,
  Entry,
  Form,
  NamesField,
  PagedTable,
  Panel,
  ParagraphField,
  required,
  SearchFilter,
  SelectField,
  StatusBadge,
  TextField,
  useApiForm,
  useListParams,
} from '@dopusk/ui';
import { Button, Fieldset, Group, Stack } from '@mantine/core';
import { useNavigate } from 'react-router-dom';

type Question = NewSurvey['questions'][number];

const BLANK: Question = { title: '', kind: 'rating' };
const KINDS = [
  ['rating', 'Оценка от 1 до 5'],
  ['choice', 'Один из вариантов'],
  ['text', 'Своими словами'],
] as const;

const AUDIENCES = ['everyone', 'clients', 'learners'] as const;
const AUDIENCE_TITLES: Record<Survey['audience'], string> = {
  everyone: 'Клиентам и слушателям',
  clients: 'Клиентам',
  learners: 'Слушателям',
};

function SurveyForm() {
  const navigate = useNavigate();
  const [create] = useCreateSurveyMutation();
  const form = useApiForm<NewSurvey, Survey>({
    initialValues: { title: '', description: '', audience: 'everyone', questions: [BLANK] },
    rules: { title: required(), questions: { title: required() } },
    submit: (body) => create({ body }),
    onDone: ({ id }) => navigate(pathTo('surveySummary', { survey_id: id })),
  });
  const { questions } = form.values;

  function questionFields(question: Question, index: number) {
    const change = (changes: Partial<Question>) =>
      form.set(
        'questions',
        questions.map((each, at) => (at === index ? { ...each, ...changes } : each)),
      );
    const bound = (name: keyof Question) => form.field(`questions.${index}.${name}`);
    return (
      <Fieldset key={index} legend={`Вопрос ${index + 1}`}>
        <Stack gap="xs">
          <TextField label="Текст вопроса" {...bound('title')} />
          <SelectField
            label="Ответ"
            options={KINDS}
            {...bound('kind')}
            value={question.kind}
            onChange={(kind) => change({ kind })}
          />
          {question.kind === 'choice' && (
            <NamesField
              label="Варианты"
              suggestions={[]}
              {...bound('options')}
              value={question.options}
              onChange={(options) => change({ options })}
            />
          )}
          <Group justify="space-between">
            <CheckField
              label="Обязательный"
              {...bound('required')}
              value={question.required}
              onChange={(value) => change({ required: value })}
            />
            <Button
              variant="subtle"
              size="xs"
              disabled={questions.length === 1}
              onClick={() =>
                form.set(
                  'questions',
                  questions.filter((_, at) => at !== index),
                )
              }
            >
              Убрать вопрос
            </Button>
          </Group>
        </Stack>
      </Fieldset>
    );
  }

  const more = (
    <Button variant="default" onClick={() => form.set('questions', [...questions, { ...BLANK }])}>
      Добавить вопрос
    </Button>
  );
  return (
    <Form form={form} submitLabel="Открыть анкету" secondary={more}>
      <TextField
        label="Название"
        description="Анкета откроется сразу. Изменить вопросы потом нельзя"
        {...form.field('title')}
      />
      <ParagraphField label="Описание" {...form.field('description')} />
      <SelectField
        label="Кому показывать"
        description="Слушатели видят анкеты на странице сданного курса"
        options={AUDIENCES.map((audience) => [audience, AUDIENCE_TITLES[audience]] as const)}
        {...form.field('audience')}
      />
      {questions.map(questionFields)}
    </Form>
  );
}

export function SurveyList() {
  const list = useListParams();
  const add = (
    <DialogButton label="Новая анкета" dialogSize="lg">
      {() => <SurveyForm />}
    </DialogButton>
  );
  return (
    <Panel flush title="Анкеты" description="Короткие формы обратной связи для клиентов и слушателей." actions={add}>
      <PagedTable
        query={useListSurveysQuery({ page: list.page, search: list.text('search') })}
        list={list}
        filters={<SearchFilter list={list} label="Название" />}
        empty={{ title: 'Анкет пока нет', text: 'Создайте анкету, чтобы узнать мнение клиентов.' }}
        columns={[
          {
            title: 'Анкета',
            cell: ({ id, title }) => <Entry to={pathTo('surveySummary', { survey_id: id })}>{title}</Entry>,
          },
          { title: 'Кому', cell: ({ audience }) => AUDIENCE_TITLES[audience] },
          {
            title: 'Статус',
            cell: ({ closed }) => <StatusBadge status={closed ? ['Закрыта', 'neutral'] : ['Открыта', 'good']} />,
          },
        ]}
      />
    </Panel>
  );
}
