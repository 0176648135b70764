import {
  useGetEducationPreviewQuery,
  useUploadEducationsMutation,
  type EducationPreview,
} from '@dopusk/api-client/educations';
import { CompanyImportPage } from '@dopusk/people';
import { pathTo } from '@dopusk/roles';
import { useRouteIds } from '@dopusk/shell';
import {
  ColumnMapping,
  DownloadButton,
  ImportSummary,
  importVerdict,
  LinkButton,
  LoadButton,
  Loaded,
  LongTable,
  Panel,
  StatusBadge,
  type ImportOutcome,
} from '@dopusk/ui';
import { useState } from 'react';

function Wordings({ subjects }: { subjects: NonNullable<EducationPreview['subjects']> }) {
  return (
    <Panel
      flush
      title="Как мы поняли записи"
      description="Незнакомое название сохранится в истории, но в допуске учтено не будет."
    >
      <LongTable
        rows={subjects.map((subject, id) => ({ ...subject, id }))}
        columns={[
          { title: 'В файле', cell: ({ text }) => text },
          {
            title: 'Зачтём как',
            cell: ({ title }) => title ?? <StatusBadge status={['Название незнакомо', 'waiting']} />,
          },
          { title: 'Строк', kind: 'number', cell: ({ rows }) => rows },
        ]}
      />
    </Panel>
  );
}

function Outcome({ companyId, ...outcome }: ImportOutcome & { companyId: number }) {
  const { job, resend } = outcome;
  const preview = useGetEducationPreviewQuery({ id: companyId, jobId: job.id });
  const [isRemapped, setRemapped] = useState(false);
  const { result, isWritten, badRowsCount } = importVerdict(outcome);
  const title = isWritten ? 'История загружена' : 'Файл проверен';
  const action = isWritten ? (
    <LinkButton to={`${pathTo('companyRecords', { company_id: companyId })}?type=unscanned`}>
      Приложить сканы
    </LinkButton>
  ) : (
    <LoadButton {...outcome} isStale={isRemapped} />
  );
  return (
    <>
      <ImportSummary
        outcome={outcome}
        title={result ? title : 'Файл не прочитан'}
        description={!isWritten && 'Пока ничего не записано.'}
        actions={action}
        facts={({ created, updated, unchanged }) => ({
          'Новых записей': created,
          Уточнённых: updated,
          'Без изменений': unchanged,
          'Строк с ошибками': badRowsCount,
        })}
      />
      <Loaded query={preview}>
        {({ layout, subjects = [] }) => (
          <>
            {subjects.length > 0 && <Wordings subjects={subjects} />}
            {layout && !isWritten && (
              <ColumnMapping
                layout={layout}
                needsAnswer={!result}
                onApply={(mapping) => resend({ mapping })}
                onEdit={() => setRemapped(true)}
              />
            )}
          </>
        )}
      </Loaded>
    </>
  );
}

export default function ImportPage() {
  const { company_id } = useRouteIds<'recordsImport'>();
  const [upload] = useUploadEducationsMutation();
  return (
    <CompanyImportPage
      companyId={company_id}
      title="Загрузка истории обучения"
      back={{ to: pathTo('companyRecords', { company_id }), label: 'История обучения' }}
      intro={{
        title: 'Одна строка — одна запись',
        description:
          'Нужны ФИО или СНИЛС, что пройдено и дата. Сотрудники уже должны быть в списке. Сначала мы покажем, как поняли файл.',
        actions: <DownloadButton url={`/api/v1/educations/company/${company_id}/template`}>Шаблон</DownloadButton>,
      }}
      progress={{ checking: 'Проверяем файл', loading: 'Загружаем записи' }}
      start={(body) => upload({ id: company_id, body }).unwrap()}
    >
      {(outcome) => <Outcome key={outcome.job.id} companyId={company_id} {...outcome} />}
    </CompanyImportPage>
  );
}
