import { Button } from '@mantine/core';
import type { ImportResult } from './import-errors';
import type { ImportOutcome } from './use-import-run';

type Stage = 'unread' | 'faulty' | 'unchanged' | 'ready' | 'written';

/** A page's heading for each stage, and what it says comes next. */
export type ImportWords = Record<Stage, [title: string, next?: string]>;

/** `result` is null when the file could not be read. */
export function importVerdict({ job, attempt }: Pick<ImportOutcome, 'job' | 'attempt'>) {
  const result = job.result as ImportResult | null;
  const hasErrors = Boolean(result?.errors.length);
  const hasChanges = result !== null && result.created + result.updated > 0;
  const isWritten = result !== null && !attempt.dry_run && (!hasErrors || attempt.skip_invalid === true);
  function stage(): Stage {
    if (!result) return 'unread';
    if (isWritten) return 'written';
    if (hasErrors) return 'faulty';
    return hasChanges ? 'ready' : 'unchanged';
  }
  const badRowsCount = new Set(result?.errors.map(({ row }) => row)).size;
  return { result, hasErrors, hasChanges, isWritten, badRowsCount, stage: stage() };
}

interface LoadButtonProps extends Pick<ImportOutcome, 'job' | 'attempt' | 'isSending'> {
  resend: (changes: { dry_run: boolean; skip_invalid: boolean }) => void;
  /** Settings were changed after the check. */
  isStale: boolean;
}

/** Writes what has been checked. It is absent while there is nothing to write. */
export function LoadButton({ isStale, isSending, resend, ...outcome }: LoadButtonProps) {
  const { hasErrors, hasChanges, isWritten } = importVerdict(outcome);
  if (isWritten || !hasChanges) return null;
  return (
    <Button
      variant={hasErrors ? 'default' : undefined}
      loading={isSending}
      disabled={isStale}
      onClick={() => resend({ dry_run: false, skip_invalid: hasErrors })}
    >
      {hasErrors ? 'Загрузить только верные строки' : 'Загрузить'}
    </Button>
  );
}
