import { useGetCompaniesPreviewQuery, useGetRegisterPreviewQuery } from '@dopusk/api-client/documents';
import { pathTo } from '@dopusk/roles';
import {
  ColumnMapping,
  Facts,
  ImportErrors,
  importVerdict,
  LinkButton,
  LoadButton,
  Loaded,
  LongTable,
  Panel,
  type ImportOutcome,
  type ImportResult,
} from '@dopusk/ui';
import { Alert } from '@mantine/core';
import { useState } from 'react';
import { RegisterPreview, type CourseChoice } from './register-preview';

export interface MovingIn {
  what: 'companies' | 'documents';
  courses: CourseChoice[];
}

const WORDS = {
  companies: {
    ready: 'Пока ничего не записано. Пустые ячейки не сотрут то, что уже есть в карточках.',
    written: 'Теперь можно загрузить журнал выданных документов.',
    link: ['companyList', 'К компаниям'],
  },
  documents: {
    ready:
      'Пока ничего не записано. Загруженную запись нельзя изменить, только аннулировать: проверьте курсы и номера.',
    written: 'Записи видны в журнале документов и учитываются при новых заявках.',
    link: ['documentRegister', 'К журналу'],
  },
} as const;

function verdict({ what }: MovingIn, { created, updated, errors }: ImportResult, isWritten: boolean) {
  if (isWritten) return ['Файл загружен', WORDS[what].written];
  if (errors.length > 0)
    return ['В файле есть ошибки', 'Пока ничего не записано. Исправьте файл или загрузите только верные строки.'];
  return created + updated === 0
    ? ['Менять нечего', 'Всё это уже загружено.']
    : ['Файл готов к загрузке', WORDS[what].ready];
}

export function MovingInOutcome(outcome: ImportOutcome<MovingIn>) {
  const { job, attempt, resend } = outcome;
  const isRegister = attempt.what === 'documents';
  const ofCompanies = useGetCompaniesPreviewQuery({ jobId: job.id }, { skip: isRegister });
  const ofRegister = useGetRegisterPreviewQuery({ jobId: job.id }, { skip: !isRegister });
  const [isEdited, setEdited] = useState(false);
  const { result, isWritten, badRowsCount } = importVerdict(outcome);
  const [title, next] = result ? verdict(attempt, result, isWritten) : [];
  const [route, label] = WORDS[attempt.what].link;

  const action = isWritten ? (
    <LinkButton to={pathTo(route)}>{label}</LinkButton>
  ) : (
    <LoadButton {...outcome} isStale={isEdited} />
  );
  return (
    <>
      {result ? (
        <Panel
          title={title}
          description={isEdited ? 'Настройки изменены: проверьте файл ещё раз.' : next}
          actions={action}
        >
          <Facts
            columns={4}
            facts={{
              [isWritten ? 'Добавлено' : 'Будет добавлено']: result.created,
              [isWritten ? 'Изменено' : 'Будет изменено']: !isRegister && result.updated,
              'Уже есть': result.unchanged,
              'Строк с ошибками': badRowsCount,
            }}
          />
        </Panel>
      ) : (
        <Alert color="red" title="Файл не прочитан">
          {job.message}
        </Alert>
      )}
      {result && <ImportErrors jobId={job.id} errors={result.errors} />}
      {!isWritten && (
        <Loaded query={isRegister ? ofRegister : ofCompanies}>
          {({ layout, companies, register }) => (
            <>
              {register && register.programmes.length > 0 && (
                <RegisterPreview
                  register={register}
                  chosen={attempt.courses}
                  onEdit={() => setEdited(true)}
                  onApply={(courses) => resend({ courses })}
                />
              )}
              {companies && companies.length > 0 && (
                <Panel flush title="Что изменится">
                  <LongTable
                    rows={companies.map((company) => ({ ...company, id: company.row }))}
                    columns={[
                      { title: 'Компания', cell: ({ name }) => name },
                      { title: 'ИНН', kind: 'short', cell: ({ inn }) => inn },
                      { title: 'Изменения', cell: ({ changes }) => changes?.join(', ') ?? 'Новая компания' },
                    ]}
                  />
                </Panel>
              )}
              {layout && (
                <ColumnMapping
                  layout={layout}
                  needsAnswer={!result}
                  onApply={(mapping) => resend({ mapping })}
                  onEdit={() => setEdited(true)}
                />
              )}
            </>
          )}
        </Loaded>
      )}
    </>
  );
}
