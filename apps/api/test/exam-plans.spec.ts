import { AccountsService } from '#people';
import { AttemptAnswers } from '../src/learning/attempts/attempt-answers';
import { ok } from './support/http';
import { answersTo } from './support/training';
import { useWorld } from './support/world';

const world = useWorld();

/** Copies of the first attempt, each for an enrollment of its own. */
const addAttempts = (from, to, result) =>
  world.db.transaction(async () => {
    await world.db.sql('SET LOCAL session_replication_role = replica');
    await world.db.sql(
      `INSERT INTO attempts SELECT (jsonb_populate_record(attempts, jsonb_build_object('id', n, 'enrollment_id', n) || $3)).*
       FROM attempts, generate_series($1::int, $2::int) n WHERE id = 1`,
      [from, to, result],
    );
  });

async function attemptsRead() {
  const [{ count }] = await world.db.sql(
    `SELECT seq_tup_read + idx_tup_fetch AS count FROM pg_stat_xact_user_tables WHERE relname = 'attempts'`,
  );
  return count;
}

test('a save reads only its own attempt, even if the statistics were taken when none was open', async () => {
  await world.db.sql('ALTER TABLE attempts SET (autovacuum_enabled = off)');
  const training = await world.training('dated', { learners: 2 });
  await (await training.student(0)).pass();
  await addAttempts(1000, 4000, {});
  await world.db.sql('VACUUM ANALYZE attempts');

  const student = await training.student(1);
  const attempt = await ok(student.start());
  const actor = await world.app.get(AccountsService).actorFor(student.browser.me.id);
  const [device] = await world.db.sql('SELECT ip, user_agent FROM attempts WHERE id = $1', [attempt.id]);
  await addAttempts(5000, 5300, { finished_at: null, score: null, right_count: null, passed: null });

  const SAVES = 10;
  await world.db.transaction(async () => {
    const before = await attemptsRead();
    for (let seq = 1; seq <= SAVES; seq++) {
      const save = { attempt_id: attempt.id, answers: answersTo(attempt, 1, seq).slice(0, 1) };
      const answers = world.app.get(AttemptAnswers);
      expect(await answers.storeIfRoutine({ ...actor, ...device }, training.group.id, save)).toBe(true);
    }
    expect((await attemptsRead()) - before).toBeLessThan(3 * SAVES);
  });
});
