import { AccountsService } from '#people';
import { Crowd } from '#platform';
import { AttemptAnswers } from '../src/learning/attempts/attempt-answers';
import { CROWD_SIZE } from '../src/learning/attempts/examinees';
import { ResultsService } from '../src/learning/attempts/results.service';
import { ok } from './support/http';
import { answersTo } from './support/training';
import { useWorld } from './support/world';

const world = useWorld();
let training, student, attempt;

beforeAll(async () => {
  training = await world.training('dated', { learners: 1 });
  student = await training.student(0);
  attempt = await ok(student.start());
});

async function withRollback(work) {
  const undo = new Error('undo');
  const undone = world.db.transaction(async () => {
    await work();
    throw undo;
  });
  await expect(undone).rejects.toBe(undo);
}

async function scansOfOpenAttempts() {
  const [{ scans }] = await world.db.sql(
    `SELECT pg_stat_get_xact_numscans('attempts_one_open'::regclass)
       + pg_stat_get_xact_numscans('attempts_finished_at_idx'::regclass) AS scans`,
  );
  return scans;
}

test("a learner's calls cannot be planned over all open attempts, whatever the statistics say", async () => {
  const actor = await world.app.get(AccountsService).actorFor(student.browser.me.id);
  const [{ enrollment_id, ...device }] = await world.db.sql('SELECT enrollment_id, ip, user_agent FROM attempts');
  const save = { attempt_id: attempt.id, answers: answersTo(attempt, 1, 1).slice(0, 1) };

  await withRollback(async () => {
    // With every other way gone, the planner takes an index of open attempts if it can.
    await world.db.sql(`ALTER TABLE attempts DROP CONSTRAINT attempts_pk CASCADE;
      DROP INDEX attempts_enrollment_id_number_idx; SET LOCAL enable_seqscan = off`);
    const before = await scansOfOpenAttempts();
    const answers = world.app.get(AttemptAnswers);
    expect(await answers.storeIfRoutine({ ...actor, ...device }, training.group.id, save)).toBe(true);
    const open = await world.app.get(ResultsService).openAttempt({ id: enrollment_id, attempts_used: 1 });
    expect(open.id).toBe(attempt.id);
    expect(await scansOfOpenAttempts()).toBe(before);

    await world.db.sql('SELECT FROM attempts WHERE finished_at IS NULL');
    expect(await scansOfOpenAttempts()).toBe(before + 1);
  });
});

test('the worker sees a crowd once enough attempts are open', () =>
  withRollback(async () => {
    await world.db.sql('SET LOCAL session_replication_role = replica');
    const copy = (from, to) =>
      world.db.sql(
        `INSERT INTO attempts SELECT (jsonb_populate_record(attempts, jsonb_build_object('id', n, 'enrollment_id', n))).*
         FROM attempts, generate_series(1000 + $1::int, 1000 + $2::int) n WHERE id = $3`,
        [from, to, attempt.id],
      );
    await copy(2, CROWD_SIZE - 1);
    expect(await world.app.get(Crowd).isPresent()).toBe(false);
    await copy(CROWD_SIZE, CROWD_SIZE);
    expect(await world.app.get(Crowd).isPresent()).toBe(true);
  }));
