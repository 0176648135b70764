import { useGetCompanyQuery } from '@dopusk/api-client/people';
import { ImportSource, JobProgress, Loaded, Page, Panel, useImportRun, type ImportOutcome } from '@dopusk/ui';
import { Button } from '@mantine/core';
import type { ReactNode } from 'react';

interface CompanyImportPageProps {
  companyId: number;
  title: string;
  back: { to: string; label: string };
  /** What is said above the choice of a file. */
  intro: { title: string; description: string; actions?: ReactNode };
  progress: { checking: string; loading: string };
  start: Parameters<typeof useImportRun<object>>[0];
  children: (outcome: ImportOutcome) => ReactNode;
}

/** The page on which a spreadsheet of a company's records is checked and loaded. */
export function CompanyImportPage({
  companyId,
  title,
  back,
  intro,
  progress,
  start,
  children,
}: CompanyImportPageProps) {
  const { sent, outcome, check, reset } = useImportRun(start);
  return (
    <Loaded query={useGetCompanyQuery({ id: companyId })}>
      {(company) => (
        <Page
          title={title}
          description={[company.name, sent?.attempt.file.name].filter(Boolean).join(' · ')}
          back={back}
          width={sent ? 'wide' : 'narrow'}
          actions={
            outcome && (
              <Button variant="default" onClick={reset}>
                Выбрать другой файл
              </Button>
            )
          }
        >
          {!sent && (
            <Panel {...intro}>
              <ImportSource onFile={(file) => check(file, {})} />
            </Panel>
          )}
          {sent && !outcome && (
            <JobProgress jobId={sent.jobId} label={sent.attempt.dry_run ? progress.checking : progress.loading} />
          )}
          {outcome && children(outcome)}
        </Page>
      )}
    </Loaded>
  );
}
