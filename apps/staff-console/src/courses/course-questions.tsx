import {
  useAddQuestionMutation,
  useAddQuestionsMutation,
  useDeleteQuestionsMutation,
  useGetQuestionImportQuery,
  useImportQuestionsMutation,
  useListQuestionsQuery,
  useMoveQuestionMutation,
  useUpdateQuestionMutation,
  type EditedCourse,
} from '@dopusk/api-client/authoring';
import { QuestionForm, QuestionImport, QuestionList, WordPaste } from '@dopusk/authoring';
import { DialogButton, DownloadButton, LinkButton, Panel, useListParams } from '@dopusk/ui';
import { skipToken } from '@reduxjs/toolkit/query';
import { useNavigate } from 'react-router-dom';

const BANK = '?tab=questions';
const PER_PAGE = 25;

const exportUrl = (id: number) => `/api/v1/courses/${id}/questions/export`;

/** The question at a place in the bank, counted from 1, as a list of one or none. */
function useQuestionAt({ id, questions_count }: EditedCourse, place: number) {
  const exists = place >= 1 && place <= questions_count;
  return useListQuestionsQuery(exists ? { id, page: place, perPage: 1 } : skipToken).currentData?.items ?? [];
}

function Bank({ course }: { course: EditedCourse }) {
  const { id } = course;
  const list = useListParams();
  const query = useListQuestionsQuery({ id, page: list.page, perPage: PER_PAGE, search: list.text('search') });
  const before = useQuestionAt(course, (list.page - 1) * PER_PAGE);
  const after = useQuestionAt(course, list.page * PER_PAGE + 1);
  const [add] = useAddQuestionMutation();
  const [update] = useUpdateQuestionMutation();
  const [remove] = useDeleteQuestionsMutation();
  const [move] = useMoveQuestionMutation();
  return (
    <Panel
      flush
      title="Банк вопросов"
      description="Из него набираются вопросы каждой попытки."
      actions={
        <>
          <DialogButton variant="light" label="Добавить вопрос" title="Новый вопрос" dialogSize="xl">
            {(close) => <QuestionForm save={(body) => add({ id, body })} onDone={close} />}
          </DialogButton>
          <LinkButton variant="default" to={`${BANK}&from=word`}>
            Вставить из Word
          </LinkButton>
          <LinkButton variant="default" to={`${BANK}&from=table`}>
            Загрузить таблицу
          </LinkButton>
          {course.questions_count > 0 && <DownloadButton url={exportUrl(id)}>В Excel</DownloadButton>}
        </>
      }
    >
      <QuestionList
        query={query}
        list={list}
        order={[...before, ...(query.data?.items ?? []), ...after]}
        move={(question_id, next_question_id) => move({ id, body: { question_id, next_question_id } })}
        update={(questionId, body) => update({ id, questionId, body })}
        remove={(ids) => remove({ id, body: { ids } }).unwrap()}
      />
    </Panel>
  );
}

export function CourseQuestions({ course }: { course: EditedCourse }) {
  const { id } = course;
  const navigate = useNavigate();
  const source = useListParams().oneOf('from', ['word', 'table']);
  const [addMany] = useAddQuestionsMutation();
  const [startImport] = useImportQuestionsMutation();
  const usePreview = (jobId: number) => useGetQuestionImportQuery({ id, jobId });
  const back = (
    <LinkButton variant="default" to={BANK}>
      К вопросам
    </LinkButton>
  );
  if (source === 'word')
    return (
      <WordPaste
        add={(questions) => addMany({ id, body: { questions } })}
        onDone={() => navigate(BANK)}
        cancel={back}
      />
    );
  if (source === 'table')
    return (
      <QuestionImport
        start={(body) => startImport({ id, body }).unwrap()}
        usePreview={usePreview}
        templateUrl={exportUrl(id)}
        back={back}
      />
    );
  return <Bank course={course} />;
}
