import type { Express, RequestHandler } from 'express';
import type { JobQueue } from './job-queue';

export const JOBS_BOARD_PATH = '/ops/jobs';

async function createBoard({ queues }: JobQueue): Promise<RequestHandler> {
  const { createBullBoard } = await import('@bull-board/api');
  const { BullMQAdapter } = await import('@bull-board/api/bullMQAdapter');
  const { ExpressAdapter } = await import('@bull-board/express');
  const serverAdapter = new ExpressAdapter().setBasePath(JOBS_BOARD_PATH);
  createBullBoard({
    // Read-only: the jobs table owns each job's state, and the sweep would undo a change made here.
    queues: queues.map((queue) => new BullMQAdapter(queue, { readOnlyMode: true })),
    serverAdapter,
    options: { uiConfig: { boardTitle: 'Фоновые задачи', locale: { lng: 'ru-RU' } } },
  });
  return (serverAdapter.getRouter() as Express).disable('x-powered-by');
}

/** Loaded on first use: starting the server never waits for the queue, and few servers ever show the board. */
export function jobsBoard(queue: JobQueue): RequestHandler {
  let board: Promise<RequestHandler> | undefined;
  return async (request, response, next) => (await (board ??= createBoard(queue)))(request, response, next);
}
