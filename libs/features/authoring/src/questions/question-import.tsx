import { api, DATA_TAG } from '@dopusk/api-client';
import type { ImportQuestionsArgs, QuestionImportPreview } from '@dopusk/api-client/authoring';
import {
  ColumnMapping,
  DownloadButton,
  Facts,
  ImportErrors,
  ImportSource,
  importVerdict,
  JobProgress,
  LoadButton,
  Loaded,
  Panel,
  useImportRun,
  type ImportOutcome,
  type ImportResult,
  type QueryState,
} from '@dopusk/ui';
import { Alert, Button, Group } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import { useDispatch } from 'react-redux';
import { QuestionCard } from './question-card';

interface QuestionImportProps {
  start: (body: ImportQuestionsArgs['body']) => Promise<{ job_id: number }>;
  usePreview: (jobId: number) => QueryState<QuestionImportPreview>;
  templateUrl: string;
  back: ReactNode;
}

function verdict({ created, updated, errors }: ImportResult, isWritten: boolean): [title: string, next?: string] {
  if (isWritten) return ['Вопросы загружены'];
  if (errors.length > 0)
    return ['В таблице есть ошибки', 'Пока ничего не записано. Исправьте файл или загрузите только верные строки.'];
  if (created + updated === 0) return ['Менять нечего', 'Все эти вопросы уже есть в банке.'];
  return ['Таблица готова к загрузке', 'Пока ничего не записано. Проверьте ниже, те ли ответы отмечены верными.'];
}

function Outcome({ usePreview, ...outcome }: ImportOutcome & Pick<QuestionImportProps, 'usePreview'>) {
  const { job, resend } = outcome;
  const preview = usePreview(job.id);
  const [isRemapped, setRemapped] = useState(false);
  const { result, isWritten } = importVerdict(outcome);
  const [title, next] = result ? verdict(result, isWritten) : [];
  const dispatch = useDispatch();
  // The job writes later than the call that started it refreshed the page.
  useEffect(() => {
    if (isWritten) dispatch(api.util.invalidateTags([DATA_TAG]));
  }, [dispatch, isWritten]);
  return (
    <>
      {result ? (
        <Panel
          title={title}
          description={isRemapped ? 'Столбцы изменены: проверьте таблицу ещё раз.' : next}
          actions={<LoadButton {...outcome} isStale={isRemapped} />}
        >
          <Facts
            columns={4}
            facts={{
              [isWritten ? 'Добавлено' : 'Будет добавлено']: result.created,
              [isWritten ? 'Изменено' : 'Будет изменено']: result.updated,
              'Без изменений': result.unchanged,
              'С ошибками': result.errors.length,
            }}
          />
        </Panel>
      ) : (
        <Alert color="red" title="Таблица не прочитана">
          {job.message}
        </Alert>
      )}
      {result && <ImportErrors jobId={job.id} errors={result.errors} />}
      {!isWritten && (
        <Loaded query={preview}>
          {({ layout, questions }) => (
            <>
              {layout && (
                <ColumnMapping
                  layout={layout}
                  needsAnswer={!result}
                  onApply={(mapping) => resend({ mapping })}
                  onEdit={() => setRemapped(true)}
                />
              )}
              {questions.length > 0 && (
                <Panel title="Первые вопросы из таблицы">
                  {questions.map((question, index) => (
                    <QuestionCard key={index} question={question} />
                  ))}
                </Panel>
              )}
            </>
          )}
        </Loaded>
      )}
    </>
  );
}

export function QuestionImport({ start, usePreview, templateUrl, back }: QuestionImportProps) {
  const { sent, outcome, check, reset } = useImportRun<object>(start);
  if (!sent)
    return (
      <Panel
        title="Вопросы из таблицы"
        description="Нужны столбцы с вопросом, ответами и верным ответом: его номером, буквой или текстом. Сначала мы покажем, что изменится."
        actions={
          <>
            <DownloadButton url={templateUrl}>Скачать образец</DownloadButton>
            {back}
          </>
        }
      >
        <ImportSource onFile={(file) => check(file, {})} />
      </Panel>
    );
  if (!outcome)
    return <JobProgress jobId={sent.jobId} label={sent.attempt.dry_run ? 'Проверяем таблицу' : 'Загружаем вопросы'} />;
  return (
    <>
      <Group gap="xs">
        {back}
        <Button variant="default" onClick={reset}>
          Выбрать другой файл
        </Button>
      </Group>
      <Outcome key={outcome.job.id} usePreview={usePreview} {...outcome} />
    </>
  );
}
