import { useGetCompaniesPreviewQuery, useGetRegisterPreviewQuery } from '@dopusk/api-client/documents';
import { pathTo } from '@dopusk/roles';
import {
  changeFacts,
  ColumnMapping,
  ImportSummary,
  importVerdict,
  LinkButton,
  LoadButton,
  Loaded,
  LongTable,
  Panel,
  type ImportOutcome,
  type ImportWords,
} from '@dopusk/ui';
import { useState } from 'react';
import { RegisterPreview, type CourseChoice } from './register-preview';

export interface MovingIn {
  what: 'companies' | 'documents';
  courses: CourseChoice[];
}

const COMMON: Omit<ImportWords, 'ready' | 'written'> = {
  unread: ['Файл не прочитан'],
  faulty: ['В файле есть ошибки', 'Пока ничего не записано. Исправьте файл или загрузите только верные строки.'],
  unchanged: ['Менять нечего', 'Всё это уже загружено.'],
};

const WORDS: Record<MovingIn['what'], ImportWords> = {
  companies: {
    ...COMMON,
    ready: ['Файл готов к загрузке', 'Пока ничего не записано. Пустые ячейки не сотрут то, что уже есть в карточках.'],
    written: ['Файл загружен', 'Теперь можно загрузить журнал выданных документов.'],
  },
  documents: {
    ...COMMON,
    ready: [
      'Файл готов к загрузке',
      'Пока ничего не записано. Загруженную запись нельзя изменить, только аннулировать: проверьте курсы и номера.',
    ],
    written: ['Файл загружен', 'Записи видны в журнале документов и учитываются при новых заявках.'],
  },
};

const LINKS = { companies: ['companyList', 'К компаниям'], documents: ['documentRegister', 'К журналу'] } as const;

export function MovingInOutcome(outcome: ImportOutcome<MovingIn>) {
  const { job, attempt, resend } = outcome;
  const isRegister = attempt.what === 'documents';
  const ofCompanies = useGetCompaniesPreviewQuery({ jobId: job.id }, { skip: isRegister });
  const ofRegister = useGetRegisterPreviewQuery({ jobId: job.id }, { skip: !isRegister });
  const [courses, setCourses] = useState(attempt.courses);
  const [areColumnsEdited, setColumnsEdited] = useState(false);
  const isEdited = areColumnsEdited || courses !== attempt.courses;
  const { result, stage, isWritten, badRowsCount } = importVerdict(outcome);
  const [title, next] = WORDS[attempt.what][stage];
  const [route, label] = LINKS[attempt.what];

  const action = isWritten ? (
    <LinkButton to={pathTo(route)}>{label}</LinkButton>
  ) : (
    <LoadButton {...outcome} isStale={isEdited} />
  );
  return (
    <>
      <ImportSummary
        outcome={outcome}
        title={title}
        description={isEdited ? 'Настройки изменены: проверьте файл ещё раз.' : next}
        actions={action}
        facts={({ created, updated, unchanged }) => ({
          ...changeFacts(isWritten, created, isRegister ? undefined : updated),
          'Уже есть': unchanged,
          'Строк с ошибками': badRowsCount,
        })}
      />
      {!isWritten && (
        <Loaded query={isRegister ? ofRegister : ofCompanies}>
          {({ layout, companies, register }) => (
            <>
              {register && register.programmes.length > 0 && (
                <RegisterPreview
                  register={register}
                  choices={courses}
                  onChange={setCourses}
                  // The button under edited columns sends the courses too.
                  onApply={isEdited && !areColumnsEdited ? () => resend({ courses }) : undefined}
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
                  onApply={(mapping) => resend({ mapping, courses })}
                  onEdit={() => setColumnsEdited(true)}
                />
              )}
            </>
          )}
        </Loaded>
      )}
    </>
  );
}
