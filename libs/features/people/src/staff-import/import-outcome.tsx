import { useGetStaffPreviewQuery } from '@dopusk/api-client/people';
import { pathTo } from '@dopusk/roles';
import { listNames } from '@dopusk/ru';
import {
  changeFacts,
  ColumnMapping,
  ImportSummary,
  importVerdict,
  LinkButton,
  LoadButton,
  Loaded,
  type ImportOutcome,
  type ImportWords,
} from '@dopusk/ui';
import { Alert } from '@mantine/core';
import { useState } from 'react';
import { MissingPeople } from './missing-people';
import { PlannedChanges } from './planned-changes';

const WORDS: ImportWords = {
  unread: ['Список не прочитан'],
  faulty: [
    'В списке есть ошибки',
    'Пока ничего не записано. Исправьте файл и выберите его снова или загрузите только верные строки.',
  ],
  unchanged: ['Менять нечего', 'Все сотрудники из списка уже есть, и данные у них те же.'],
  ready: ['Список готов к загрузке', 'Пока ничего не записано. Пустые ячейки не сотрут то, что уже есть в карточках.'],
  written: ['Список загружен', 'Новых сотрудников уже можно выбирать в заявках.'],
};

export function StaffOutcome({ companyId, ...outcome }: ImportOutcome & { companyId: number }) {
  const { job, resend } = outcome;
  const query = useGetStaffPreviewQuery({ id: companyId, jobId: job.id });
  const [isRemapped, setRemapped] = useState(false);
  const { result, stage, isWritten, badRowsCount } = importVerdict(outcome);
  const isFinal = isWritten || stage === 'unchanged';
  const [title, next] = WORDS[stage];

  const action = isFinal ? (
    <>
      <LinkButton variant="default" to={pathTo('companyEmployees', { company_id: companyId })}>
        К сотрудникам
      </LinkButton>
      <LinkButton to={pathTo('bidCreate', { company_id: companyId })}>Заказать обучение</LinkButton>
    </>
  ) : (
    <LoadButton {...outcome} isStale={isRemapped} />
  );
  return (
    <>
      <ImportSummary
        outcome={outcome}
        title={title}
        description={isRemapped ? 'Столбцы изменены: проверьте список ещё раз.' : next}
        actions={action}
        facts={({ created, updated, unchanged }) => ({
          ...changeFacts(isWritten, created, updated),
          'Без изменений': unchanged,
          'Строк с ошибками': badRowsCount,
        })}
      />
      <Loaded query={query}>
        {(preview) => (
          <>
            {Boolean(preview.still_dismissed?.length) && (
              <Alert color="yellow" title="В списке есть уволенные">
                {listNames(preview.still_dismissed?.map(({ name }) => name) ?? [])}. Они останутся уволенными: принять
                снова можно в карточке сотрудника.
              </Alert>
            )}
            {preview.missing && <MissingPeople people={preview.missing} mayDismiss={isFinal} />}
            {preview.layout && !isWritten && (
              <ColumnMapping
                layout={preview.layout}
                needsAnswer={!result}
                onApply={(mapping) => resend({ mapping })}
                onEdit={() => setRemapped(true)}
              />
            )}
            {result && !isWritten && <PlannedChanges preview={preview} result={result} />}
          </>
        )}
      </Loaded>
    </>
  );
}
