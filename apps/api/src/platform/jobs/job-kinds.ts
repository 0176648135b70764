import { SetMetadata } from '@nestjs/common';

export const JOB_HANDLER = Symbol('job handler');
export const SCHEDULE = Symbol('schedule');

/** Background jobs are long and nobody waits for them, so they take turns in a queue of their own. */
export type Lane = 'main' | 'background';

export const declaredJobs = new Map<string, Lane>();

/** A kind of job. The payload holds ids, never secrets: it is stored as it is. */
export class JobKind<Payload extends object> {
  declare readonly payload: Payload;

  constructor(
    readonly name: string,
    lane: Lane = 'main',
  ) {
    declaredJobs.set(name, lane);
  }
}

export interface JobRun {
  id: number;
  isLastTry: boolean;
  progress(done: number, total: number): Promise<void>;
}

export interface JobOutcome {
  /** In Russian, for the person who started the job. */
  message?: string;
  result?: object;
}

/** The handler must be safe to run twice. An `AppError` fails the job at once; any other error is retried. */
export const Handles =
  <Payload extends object>(kind: JobKind<Payload>) =>
  <Handler extends (payload: Payload, run: JobRun) => Promise<JobOutcome | void>>(
    target: object,
    name: string,
    descriptor: TypedPropertyDescriptor<Handler>,
  ): void => {
    SetMetadata(JOB_HANDLER, kind.name)(target, name, descriptor);
  };

export interface Schedule {
  name: string;
  everyMs: number;
}

/** Runs a method periodically, on one worker at a time. */
export const Every = (everyMs: number, name: string) => SetMetadata(SCHEDULE, { name, everyMs } satisfies Schedule);
