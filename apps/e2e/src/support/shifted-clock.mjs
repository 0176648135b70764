// Preloaded into the journey's own processes, since the product has no setting that moves its clock.
import { createRequire } from 'node:module';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const { Clock } = createRequire(import.meta.url)('../../../../dist/server/tooling.js');
  Clock.prototype.now = () => new Date(Date.now() + Number(process.env.CLOCK_SHIFT_MS));
}
