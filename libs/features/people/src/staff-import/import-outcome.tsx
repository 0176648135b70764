import { useGetStaffPreviewQuery } from '@dopusk/api-client/people';
import type { Job } from '@dopusk/api-client/platform';
import { pathTo } from '@dopusk/roles';
import { listNames } from '@dopusk/ru';
import {
  ColumnMapping,
  Facts,
  ImportErrors,
  LinkButton,
  Loaded,
  Panel,
  type ImportResult,
  type Mapping,
} from '@dopusk/ui';
import { Alert, Button } from '@mantine/core';
import { useState } from 'react';
import { MissingPeople } from './missing-people';
import { PlannedChanges } from './planned-changes';

export interface Attempt {
  dry_run: boolean;
  skip_invalid?: boolean;
}

interface OutcomeProps {
  companyId: number;
  job: Job;
  attempt: Attempt;
  isSending: boolean;
  onRemap: (mapping: Mapping) => void;
  onLoad: (skipInvalid: boolean) => void;
}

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

export function ImportOutcome({ companyId, job, attempt, isSending, onRemap, onLoad }: OutcomeProps) {
  const query = useGetStaffPreviewQuery({ id: companyId, jobId: job.id });
  const [isRemapped, setRemapped] = useState(false);
  const result = job.result as ImportResult | null;
  const hasErrors = Boolean(result?.errors.length);
  const isWritten = result !== null && !attempt.dry_run && (!hasErrors || attempt.skip_invalid === true);
  const hasChanges = result !== null && result.created + result.updated > 0;
  const isFinal = isWritten || (result !== null && !hasChanges && !hasErrors);
  const [title, next] = result ? verdict(result, isWritten) : [];

  const action = isFinal ? (
    <LinkButton to={pathTo('companyEmployees', { company_id: companyId })}>К сотрудникам</LinkButton>
  ) : (
    hasChanges && (
      <Button
        variant={hasErrors ? 'default' : undefined}
        loading={isSending}
        disabled={isRemapped}
        onClick={() => onLoad(hasErrors)}
      >
        {hasErrors ? 'Загрузить только верные строки' : 'Загрузить'}
      </Button>
    )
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
              'Строк с ошибками': new Set(result.errors.map(({ row }) => row)).size,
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
                onApply={onRemap}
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
