import { useState } from 'react';
import { useJob } from '../actions/job-progress';
import type { Mapping } from './column-mapping';

export interface ImportAttempt {
  file: File;
  mapping?: Mapping;
  dry_run: boolean;
  skip_invalid?: boolean;
}

type Sent<Extra> = Omit<ImportAttempt, 'mapping'> & { mapping?: string } & Extra;

/**
 * A file is checked, perhaps several times, and then loaded. It stays in the browser and is sent again for each step, so
 * the server need not keep it. `Extra` is what else a page sends with it.
 */
export function useImportRun<Extra extends object = object>(start: (body: Sent<Extra>) => Promise<{ job_id: number }>) {
  type Attempt = ImportAttempt & Extra;
  const [sent, setSent] = useState<{ attempt: Attempt; jobId: number }>();
  const [isSending, setSending] = useState(false);
  const { job, isOver } = useJob(sent?.jobId);

  async function send(attempt: Attempt) {
    setSending(true);
    const body = { ...attempt, mapping: attempt.mapping && JSON.stringify(attempt.mapping) };
    const { job_id } = await start(body).finally(() => setSending(false));
    setSent({ attempt, jobId: job_id });
  }
  // The store shows a refusal as a toast, and the last check stays on screen.
  const resend = (changes: Partial<Attempt>) =>
    void (sent && send({ ...sent.attempt, dry_run: true, skip_invalid: false, ...changes }).catch(() => undefined));

  return {
    sent,
    /** Once the job is over. */
    outcome: sent && job && isOver ? { job, attempt: sent.attempt, isSending, resend } : undefined,
    // A copy, since a browser refuses to read a file again once Excel has saved over it.
    check: async (file: File, extra: Extra) =>
      send({ ...extra, file: new File([await file.arrayBuffer()], file.name), dry_run: true }),
    reset: () => setSent(undefined),
  };
}

export type ImportOutcome<Extra extends object = object> = NonNullable<
  ReturnType<typeof useImportRun<Extra>>['outcome']
>;
