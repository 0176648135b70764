import { verify } from '@node-rs/argon2';
import { Client } from './client.mjs';
import { checkGrades, freshExaminees } from './examinee.mjs';
import { cpuSpentMs, inLanes, percentile } from './measure.mjs';
import { PASSWORD, QUESTIONS } from './seed.mjs';

const ROUNDS = 3;

const times = (count) => Array.from({ length: count });

async function measureRound(stand) {
  const { journeys } = stand.size;
  const servers = [stand.api.pid, stand.worker.pid, stand.postgres.pid];
  const examinees = await freshExaminees(stand, 2 * journeys);
  const [whole, paused] = [examinees.slice(0, journeys), examinees.slice(journeys)];
  const saves = journeys * QUESTIONS;

  // Reassessing those who have passed is part of the journey's cost, and must not fall into the next measurement.
  const sittings = () => inLanes(whole, (one) => one.sit()).then(() => stand.settle());
  const journey = (await cpuSpentMs(servers, sittings)) / journeys;

  await inLanes(paused, (one) => one.begin());
  const turns = times(QUESTIONS).flatMap(() => paused);
  const save = (await cpuSpentMs(servers, () => inLanes(turns, (one) => one.answer()))) / saves;
  await inLanes(paused, (one) => one.finish());
  await checkGrades(stand, examinees);
  await stand.settle();

  const bare = new Client(stand.floorPort);
  const commits = () => inLanes(times(saves), () => bare.post('/floor'));
  const floor = (await cpuSpentMs([stand.floor.pid, stand.postgres.pid], commits)) / saves;

  const [{ password_hash }] = await stand.rows(`SELECT password_hash FROM users WHERE login = $1`, [whole[0].login]);
  const hashes = () => inLanes(times(journeys), () => verify(password_hash, PASSWORD));
  const before = process.cpuUsage();
  await hashes();
  const { user, system } = process.cpuUsage(before);
  return { journey, save, floor, hash: (user + system) / 1000 / journeys };
}

/** The server's CPU for a whole exam and for one answer, beside the floor. A first round only warms up. */
export async function measureExam(stand, report) {
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round += 1) rounds.push(await measureRound(stand));
  const median = (figureOf) => percentile(rounds.slice(1).map(figureOf), 50);
  for (const [work, figureOf, unit, target] of [
    ['Floor request, CPU', ({ floor }) => floor, 'ms'],
    ['Password hash, CPU', ({ hash }) => hash, 'ms'],
    ['Exam journey, CPU', ({ journey }) => journey, 'ms', 80],
    ['Exam journey less the hash', ({ journey, hash, floor }) => (journey - hash) / floor, 'floors', 60],
    ['Saving one answer, CPU', ({ save }) => save, 'ms', 2],
    ['Saving one answer', ({ save, floor }) => save / floor, 'floors', 2.5],
  ]) {
    report(work, median(figureOf), unit, target);
  }
}
