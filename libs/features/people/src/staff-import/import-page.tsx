import { useGetCompanyQuery, useUploadLearnersMutation } from '@dopusk/api-client/people';
import { pathTo } from '@dopusk/roles';
import { useRouteIds } from '@dopusk/shell';
import { ImportSource, JobProgress, Loaded, Page, Panel, useJob, type Mapping } from '@dopusk/ui';
import { Button } from '@mantine/core';
import { useState } from 'react';
import { ImportOutcome, type Attempt } from './import-outcome';

/** The file stays in the browser and is sent again for each check, so the server need not keep it. */
export default function ImportPage() {
  const { company_id } = useRouteIds<'learnersImport'>();
  const [upload, { isLoading }] = useUploadLearnersMutation();
  const [run, setRun] = useState<Attempt & { file: File; mapping?: Mapping; jobId: number }>();
  const { job, isOver } = useJob(run?.jobId);

  async function send(file: File, mapping: Mapping | undefined, attempt: Attempt) {
    const body = { learners_file: file, mapping: mapping && JSON.stringify(mapping), ...attempt };
    const { job_id } = await upload({ id: company_id, body }).unwrap();
    setRun({ ...attempt, file, mapping, jobId: job_id });
  }
  // A copy, since a browser refuses to read a file again once Excel has saved over it.
  const check = async (file: File) =>
    send(new File([await file.arrayBuffer()], file.name), undefined, { dry_run: true });
  // The store shows a refusal as a toast, and the last check stays on screen.
  const resend = (mapping: Mapping | undefined, attempt: Attempt) =>
    run && void send(run.file, mapping, attempt).catch(() => undefined);

  return (
    <Loaded query={useGetCompanyQuery({ id: company_id })}>
      {(company) => (
        <Page
          title="Загрузка списка сотрудников"
          description={[company.name, run?.file.name].filter(Boolean).join(' · ')}
          back={{ to: pathTo('companyEmployees', { company_id }), label: 'Сотрудники' }}
          width={run ? 'wide' : 'narrow'}
          actions={
            run &&
            isOver && (
              <Button variant="default" onClick={() => setRun(undefined)}>
                Выбрать другой файл
              </Button>
            )
          }
        >
          {!run && (
            <Panel
              title="Подойдёт список, который у вас уже есть"
              description="Выгрузка из 1С, заявка или своя таблица: шаблон не нужен, обязательны только фамилия и имя. Сначала мы покажем, что изменится."
            >
              <ImportSource onFile={check} />
            </Panel>
          )}
          {run && !isOver && (
            <JobProgress jobId={run.jobId} label={run.dry_run ? 'Проверяем список' : 'Загружаем сотрудников'} />
          )}
          {run && job && isOver && (
            <ImportOutcome
              key={job.id}
              companyId={company_id}
              job={job}
              attempt={run}
              isSending={isLoading}
              onRemap={(mapping) => resend(mapping, { dry_run: true })}
              onLoad={(skip_invalid) => resend(run.mapping, { dry_run: false, skip_invalid })}
            />
          )}
        </Page>
      )}
    </Loaded>
  );
}
