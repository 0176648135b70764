import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import { Facts } from '../layout/facts';
import { Panel } from '../layout/panel';
import { ImportErrors, type ImportResult } from './import-errors';
import { importVerdict } from './import-verdict';
import type { ImportOutcome } from './use-import-run';

interface ImportSummaryProps {
  outcome: Pick<ImportOutcome, 'job' | 'attempt'>;
  title: string;
  description?: ReactNode;
  actions: ReactNode;
  facts: (result: ImportResult) => Record<string, ReactNode>;
}

/** What a check or a load came to: its counts and its rows' errors, or why the file could not be read. */
export function ImportSummary({ outcome, facts, ...heading }: ImportSummaryProps) {
  const { result } = importVerdict(outcome);
  if (!result)
    return (
      <Alert color="red" title={heading.title}>
        {outcome.job.message}
      </Alert>
    );
  const counts = facts(result);
  return (
    <>
      <Panel {...heading}>
        <Facts columns={Object.keys(counts).length} facts={counts} />
      </Panel>
      <ImportErrors jobId={outcome.job.id} errors={result.errors} />
    </>
  );
}

export const changeFacts = (isWritten: boolean, created: number, updated?: number) => ({
  [isWritten ? 'Добавлено' : 'Будет добавлено']: created,
  [isWritten ? 'Изменено' : 'Будет изменено']: updated,
});
