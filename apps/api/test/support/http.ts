import { setTimeout as sleep } from 'node:timers/promises';

/** The body of a successful answer. A refusal fails the test with the server's own words. */
export async function ok(request) {
  const { status, body, req } = await request;
  if (status >= 300) throw new Error(`${req.method} ${req.path} answered ${status}: ${body.message}`);
  return body;
}

export const items = async (request) => (await ok(request)).items;

/** An answer in brief: `200`, or for a refusal its status and code, as in `409 bid_paid`. */
export async function outcome(request) {
  const { status, body } = await request;
  return status < 400 ? String(status) : `${status} ${body.message?.split(' #').at(-1)}`;
}

/** A file's bytes, by its `file_url` or by a path under /api/v1. */
export const download = (user, path) => ok(user.get(path.replace(/^\/api\/v1/, '')).responseType('blob'));

export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** How many requests ended each way: `{ 200: 1, '409 bid_paid': 19 }`. */
export async function race(count, request) {
  const tally = {};
  for (const result of await times(count, (index) => outcome(request(index)))) tally[result] = (tally[result] ?? 0) + 1;
  return tally;
}

/** Repeats a check until it stops throwing, for work that a worker does in its own time. */
export async function eventually(check) {
  for (let triesLeft = 400; ; triesLeft--) {
    try {
      return await check();
    } catch (error) {
      if (triesLeft === 0) throw error;
      await sleep(50);
    }
  }
}

export const finishedJob = (user, id) =>
  eventually(async () => {
    const job = await ok(user.get(`/jobs/${id}`));
    if (!['done', 'failed'].includes(job.status)) throw new Error(`Job ${id} is still ${job.status}`);
    return job;
  });
