import { Index, QueryFailedError } from 'typeorm';
import { AppError, conflict } from './app-error';

const duplicates = new Map<string, AppError>();

interface UniqueRule {
  columns: string[];
  where?: string;
  /** The input field that the message is shown beside. */
  field: string;
  code: string;
  message: string;
}

/** A unique index, with what the user is told on breaking it. The index decides, so a race cannot slip past. */
export function UniqueOr(name: string, { columns, where, field, code, message }: UniqueRule): ClassDecorator {
  duplicates.set(name, new AppError(409, code, message, { [field]: [message] }));
  return Index(name, columns, { unique: true, where });
}

export function explainConstraint(error: unknown): AppError | undefined {
  if (!(error instanceof QueryFailedError)) return undefined;
  return duplicates.get((error.driverError as { constraint?: string }).constraint ?? '');
}

const FOREIGN_KEY_VIOLATION = '23503';

/** For a delete's `catch`: a foreign key decides whether the record is still needed. */
export const refuseIfInUse =
  (code: string, message: string) =>
  (error: unknown): never => {
    const inUse =
      error instanceof QueryFailedError && (error.driverError as { code?: string }).code === FOREIGN_KEY_VIOLATION;
    throw inUse ? conflict(code, message) : error;
  };
