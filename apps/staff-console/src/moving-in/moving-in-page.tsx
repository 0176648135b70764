import { useImportCompaniesMutation, useImportRegisterMutation } from '@dopusk/api-client/documents';
import { ImportSource, JobProgress, Page, Panel, useImportRun } from '@dopusk/ui';
import { Button, SimpleGrid } from '@mantine/core';
import { MovingInOutcome, type MovingIn } from './moving-in-outcome';

export default function MovingInPage() {
  const [importCompanies] = useImportCompaniesMutation();
  const [importRegister] = useImportRegisterMutation();
  const { sent, outcome, check, reset } = useImportRun<MovingIn>(({ what, courses, ...body }) =>
    what === 'companies'
      ? importCompanies({ body }).unwrap()
      : importRegister({ body: { ...body, courses: JSON.stringify(courses) } }).unwrap(),
  );
  return (
    <Page
      title="Перенос данных"
      description={
        sent?.attempt.file.name ?? 'Загрузите таблицы из прежней программы. Сначала мы покажем, что изменится.'
      }
      actions={
        outcome && (
          <Button variant="default" onClick={reset}>
            Выбрать другой файл
          </Button>
        )
      }
    >
      {!sent && (
        <SimpleGrid cols={{ base: 1, md: 2 }}>
          <Panel
            title="1. Компании"
            description="Обязательны название и ИНН. Если есть, загрузятся КПП, ОГРН, адреса, руководитель, контакты, банковские реквизиты и менеджер. Шаблон не нужен."
          >
            <ImportSource onFile={(file) => check(file, { what: 'companies', courses: [] })} />
          </Panel>
          <Panel
            title="2. Журнал выданных документов"
            description="Обязательны ФИО, номер, дата выдачи и программа. Если есть, загрузятся организация, СНИЛС, срок действия, протокол, бланк и номера в реестре. В Минтруд и ФРДО эти записи не уйдут."
          >
            <ImportSource onFile={(file) => check(file, { what: 'documents', courses: [] })} />
          </Panel>
        </SimpleGrid>
      )}
      {sent && !outcome && (
        <JobProgress jobId={sent.jobId} label={sent.attempt.dry_run ? 'Проверяем файл' : 'Загружаем файл'} />
      )}
      {outcome && <MovingInOutcome key={outcome.job.id} {...outcome} />}
    </Page>
  );
}
