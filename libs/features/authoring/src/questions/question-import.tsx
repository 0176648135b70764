import { api, DATA_TAG } from '@dopusk/api-client';
import type { ImportQuestionsArgs, QuestionImportPreview } from '@dopusk/api-client/authoring';
import {
  changeFacts,
  ColumnMapping,
  DownloadButton,
  ImportSource,
  ImportSummary,
  importVerdict,
  JobProgress,
  LoadButton,
  Loaded,
  Panel,
  useImportRun,
  type ImportOutcome,
  type ImportWords,
  type QueryState,
} from '@dopusk/ui';
import { Button, Group } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import { useDispatch } from 'react-redux';
import { QuestionCard } from './question-card';

interface QuestionImportProps {
  start: (body: ImportQuestionsArgs['body']) => Promise<{ job_id: number }>;
  usePreview: (jobId: number) => QueryState<QuestionImportPreview>;
  templateUrl: string;
  back: ReactNode;
}

const WORDS: ImportWords = {
  unread: ['Таблица не прочитана'],
  faulty: ['В таблице есть ошибки', 'Пока ничего не записано. Исправьте файл или загрузите только верные строки.'],
  unchanged: ['Менять нечего', 'Все эти вопросы уже есть в банке.'],
  ready: ['Таблица готова к загрузке', 'Пока ничего не записано. Проверьте ниже, те ли ответы отмечены верными.'],
  written: ['Вопросы загружены'],
};

function Outcome({ usePreview, ...outcome }: ImportOutcome & Pick<QuestionImportProps, 'usePreview'>) {
  const { job, resend } = outcome;
  const preview = usePreview(job.id);
  const [isRemapped, setRemapped] = useState(false);
  const { result, stage, isWritten } = importVerdict(outcome);
  const [title, next] = WORDS[stage];
  const dispatch = useDispatch();
  // The job writes later than the call that started it refreshed the page.
  useEffect(() => {
    if (isWritten) dispatch(api.util.invalidateTags([DATA_TAG]));
  }, [dispatch, isWritten]);
  return (
    <>
      <ImportSummary
        outcome={outcome}
        title={title}
        description={isRemapped ? 'Столбцы изменены: проверьте таблицу ещё раз.' : next}
        actions={<LoadButton {...outcome} isStale={isRemapped} />}
        facts={({ created, updated, unchanged, errors }) => ({
          ...changeFacts(isWritten, created, updated),
          'Без изменений': unchanged,
          'С ошибками': errors.length,
        })}
      />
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
