import { createBullBoard } from '@bull-board/api';
import { BullMQAdapter } from '@bull-board/api/bullMQAdapter';
import { ExpressAdapter } from '@bull-board/express';
import type { RequestHandler } from 'express';
import type { JobQueue } from './job-queue';

export const JOBS_BOARD_PATH = '/ops/jobs';

function createBoard({ queue }: JobQueue): RequestHandler {
  const serverAdapter = new ExpressAdapter().setBasePath(JOBS_BOARD_PATH);
  createBullBoard({
    // Read-only: the jobs table owns each job's state, and the sweep would undo a change made here.
    queues: [new BullMQAdapter(queue, { readOnlyMode: true })],
    serverAdapter,
    options: { uiConfig: { boardTitle: 'Фоновые задачи', locale: { lng: 'ru-RU' } } },
  });
  return serverAdapter.getRouter() as RequestHandler;
}

/** Built on first use, so that starting the server never waits for the queue. */
export function jobsBoard(queue: JobQueue): RequestHandler {
  let board: RequestHandler | undefined;
  return (request, response, next) => (board ??= createBoard(queue))(request, response, next);
}
