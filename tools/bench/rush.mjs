import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { importStaff, printCertificates } from './bulk.mjs';
import { SCREEN_POLL_MS } from './client.mjs';
import { checkGrades, freshExaminees } from './examinee.mjs';
import { elapsedMs, memoryMb, percentile } from './measure.mjs';
import { QUESTIONS } from './seed.mjs';

/** Going through the questions three times keeps everyone answering for ten minutes. */
const SOAK_PASSES = 3;

/** The whole factory sits its test while staff import and print without a pause. Any refusal counts as an error. */
export async function measureRush(stand, report, { soak }) {
  const { learners, arrivalMs, pauseMs } = stand.size.rush;
  const examinees = await freshExaminees(stand, learners);
  const [entries, saves, memory, errors] = [[], [], [], []];
  let isOver = false;

  async function sit(examinee, index) {
    await sleep((index * arrivalMs) / learners);
    entries.push(await elapsedMs(() => examinee.begin()));
    for (let answer = 0; answer < QUESTIONS * (soak ? SOAK_PASSES : 1); answer += 1) {
      await sleep(pauseMs);
      saves.push(await elapsedMs(() => examinee.answer()));
    }
    await examinee.finish();
  }

  async function repeat(work) {
    let count = 0;
    for (; !isOver; count += 1) await work().catch((error) => errors.push(error));
    return count;
  }

  const admin = await stand.signIn('admin');
  admin.pollMs = Math.min(pauseMs, SCREEN_POLL_MS);
  const background = Promise.all([
    repeat(() => importStaff(stand, admin, stand.size.imports[0])),
    repeat(() => printCertificates(stand, admin)),
    repeat(() => sleep(pauseMs / 10).then(() => memory.push(memoryMb(stand.api.pid)))),
  ]);
  await Promise.all(examinees.map((examinee, index) => sit(examinee, index).catch((error) => errors.push(error))));
  isOver = true;
  const [imports, prints] = await background;

  report(`Rush of ${learners}, beside ${imports} imports and ${prints} prints: errors`, errors.length, '', 0);
  report('Rush: a save, p95', percentile(saves, 95), 'ms', 100);
  report('Rush: a save, p99', percentile(saves, 99), 'ms');
  report('Rush: from signing in to the first question, p95', percentile(entries, 95), 'ms');
  report("Rush: the API's memory at most", Math.max(...memory), 'MB', 300);
  for (const share of [25, 50, 75, 100]) {
    report(`Rush: the API's memory ${share}% through`, memory[Math.ceil((memory.length * share) / 100) - 1], 'MB');
  }
  assert.deepEqual(errors.slice(0, 3), []);
  await checkGrades(stand, examinees);
}
