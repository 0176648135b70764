import { useAnswerSurveyMutation, useGetSurveyQuery, type Survey } from '@dopusk/api-client/surveys';
import { startPath } from '@dopusk/roles';
import { useRouteIds, useUser } from '@dopusk/shell';
import { Form, Loaded, Notice, Page, Panel, ParagraphField, useApiForm } from '@dopusk/ui';
import { Button, Flex, Radio } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useState } from 'react';

function SurveyForm({ survey: { id, questions }, onDone }: { survey: Survey; onDone: () => void }) {
  const [answer] = useAnswerSurveyMutation();
  const form = useApiForm({
    initialValues: { answers: questions.map((question) => ({ question_id: question.id, value: question.value })) },
    submit: (body) => answer({ id, body }),
    onDone,
  });
  return (
    <Form form={form} submitLabel="Отправить" wideButton>
      <Panel>
        {questions.map(({ title, kind, options, required }, index) => {
          const field = { ...form.field(`answers.${index}.value`), label: title, required };
          if (kind === 'text') return <ParagraphField key={index} {...field} />;
          return (
            <Radio.Group key={index} {...field} description={kind === 'rating' ? '1 — плохо, 5 — отлично' : undefined}>
              <Flex direction={kind === 'rating' ? 'row' : 'column'} wrap="wrap" gap="md" my="xs">
                {options.map((option) => (
                  <Radio
                    key={option}
                    size="md"
                    value={option}
                    label={option}
                    styles={{ label: { paddingInlineStart: 6 } }}
                    data-field={field.name}
                  />
                ))}
              </Flex>
            </Radio.Group>
          );
        })}
      </Panel>
    </Form>
  );
}

export default function SurveyPage() {
  const { survey_id: id } = useRouteIds<'survey'>();
  const [isEditing, setEditing] = useState(false);
  const back = { to: startPath(useUser()), label: 'В кабинет' };
  function contentOf(survey: Survey) {
    if (survey.closed) return <Notice title="Анкета закрыта" text="Ответы больше не принимаются." />;
    if (!survey.answered || isEditing) return <SurveyForm survey={survey} onDone={() => setEditing(false)} />;
    const edit = (
      <Button variant="default" onClick={() => setEditing(true)}>
        Изменить ответы
      </Button>
    );
    return <Notice icon={IconCircleCheck} color="brand" title="Спасибо, ответы получены" action={edit} />;
  }
  return (
    <Loaded query={useGetSurveyQuery({ id })}>
      {(survey) => (
        <Page title={survey.title} description={survey.description} width="narrow" back={back}>
          {contentOf(survey)}
        </Page>
      )}
    </Loaded>
  );
}
