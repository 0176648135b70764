import { Button } from '@mantine/core';
import type { ImportResult } from './import-errors';
import type { ImportOutcome } from './use-import-run';

/** `result` is null when the file could not be read. */
export function importVerdict({ job, attempt }: Pick<ImportOutcome, 'job' | 'attempt'>) {
  const result = job.result as ImportResult | null;
  const hasErrors = Boolean(result?.errors.length);
  return {
    result,
    hasErrors,
    hasChanges: result !== null && result.created + result.updated > 0,
    isWritten: result !== null && !attempt.dry_run && (!hasErrors || attempt.skip_invalid === true),
    badRowsCount: new Set(result?.errors.map(({ row }) => row)).size,
  };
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
