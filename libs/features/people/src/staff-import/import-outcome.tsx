import { useGetStaffPreviewQuery } from '@dopusk/api-client/people';
import { pathTo } from '@dopusk/roles';
import { listNames } from '@dopusk/ru';
import {
  ColumnMapping,
  Facts,
  ImportErrors,
  importVerdict,
  LinkButton,
  LoadButton,
  Loaded,
  Panel,
  type ImportOutcome,
  type ImportResult,
} from '@dopusk/ui';
import { Alert } from '@mantine/core';
import { useState } from 'react';
import { MissingPeople } from './missing-people';
import { PlannedChanges } from './planned-changes';

function verdict({ created, updated, errors }: ImportResult, isWritten: boolean): [title: string, next: string] {
  if (isWritten) return ['Список загружен', 'Новых сотрудников уже можно выбирать в заявках.'];
  if (errors.length > 0)
    return [
      'В списке есть ошибки',
      'Пока ничего не записано. Исправьте файл и выберите его снова или загрузите только верные строки.',
    ];
  if (created + updated === 0) return ['Менять нечего', 'Все сотрудники из списка уже есть, и данные у них те же.'];
  return ['Список готов к загрузке', 'Пока ничего не записано. Пустые ячейки не сотрут то, что уже есть в карточках.'];
}

export function StaffOutcome({ companyId, ...outcome }: ImportOutcome & { companyId: number }) {
  const { job, resend } = outcome;
  const query = useGetStaffPreviewQuery({ id: companyId, jobId: job.id });
  const [isRemapped, setRemapped] = useState(false);
  const { result, hasErrors, hasChanges, isWritten, badRowsCount } = importVerdict(outcome);
  const isFinal = isWritten || (result !== null && !hasChanges && !hasErrors);
  const [title, next] = result ? verdict(result, isWritten) : [];

  const action = isFinal ? (
    <LinkButton to={pathTo('companyEmployees', { company_id: companyId })}>К сотрудникам</LinkButton>
  ) : (
    <LoadButton {...outcome} isStale={isRemapped} />
  );
  return (
    <>
      {result ? (
        <Panel
          title={title}
          description={isRemapped ? 'Столбцы изменены: проверьте список ещё раз.' : next}
          actions={action}
        >
          <Facts
            columns={4}
            facts={{
              [isWritten ? 'Добавлено' : 'Будет добавлено']: result.created,
              [isWritten ? 'Изменено' : 'Будет изменено']: result.updated,
              'Без изменений': result.unchanged,
              'Строк с ошибками': badRowsCount,
            }}
          />
        </Panel>
      ) : (
        <Alert color="red" title="Список не прочитан">
          {job.message}
        </Alert>
      )}
      {result && <ImportErrors jobId={job.id} errors={result.errors} />}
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
