import { hash } from '@node-rs/argon2';
import { BASE } from './copy-rows.mjs';
import { seedLogs } from './seed-logs.mjs';
import { seedOrders } from './seed-orders.mjs';
import { seedPeople } from './seed-people.mjs';
import { seedQualifications, seedResults } from './seed-results.mjs';
import { seedBriefings, seedSafety } from './seed-safety.mjs';

export const PASSWORD = 'demo-dopusk';
export const QUESTIONS = 20;
export const RIGHT = 'Верно';

const PROGRAMS = [1, 3, 4];

const courseInput = (program) => ({
  name: `Охрана труда, программа ${program}`,
  cipher: `Н-${program}`,
  hours: 16,
  price: 1200_00,
  validity_months: 36,
  mintrud_program_ids: [program],
  test_question_count: QUESTIONS,
  test_pass_percent: 80,
  test_minutes: 60,
  test_attempts: 3,
  materials: Array.from({ length: 8 }, (_, n) => ({ title: `Тема ${n + 1}`, html: '<p>Текст темы.</p>'.repeat(300) })),
  questions: Array.from({ length: 3 * QUESTIONS }, (_, n) => ({
    title: `Вопрос ${n + 1}. Что обязан сделать работник, если заметил неисправность оборудования или инструмента?`,
    explanation: 'О неисправности сразу сообщают руководителю работ и не приступают к работе до её устранения.',
    answers: [RIGHT, 'Ошибка', 'Заблуждение', 'Нарушение'].map((word) => ({
      title: `${word}: сообщить руководителю и дождаться указаний`,
      is_right_answer: word === RIGHT,
    })),
  })),
});

/** Fills the demo's database by SQL, up to the size. Returns the ids that the measurements need. */
export async function seed(db, admin, size) {
  const courses = [];
  for (const program of PROGRAMS) courses.push((await admin.post('/courses', courseInput(program))).id);
  const company_id = BASE;

  // The rows are consistent by construction, and checking each foreign key would treble the wait.
  await db.query(`SET session_replication_role = replica; SET maintenance_work_mem = '512MB'`);
  await seedPeople(db, size, await hash(PASSWORD));
  await seedOrders(db, size, courses);
  await seedResults(db, QUESTIONS);
  await seedSafety(db, PROGRAMS);
  await seedQualifications(db);
  await seedBriefings(db);
  await seedLogs(db);
  await db.query('RESET ALL');
  await db.query('VACUUM ANALYZE');
  await db.query('CHECKPOINT');

  const { rows } = await db.query(
    'SELECT id, bid_id, course_id, flow_id FROM plan_groups WHERE size = $1 ORDER BY id',
    [size.certificates],
  );
  return { company_id, learner_id: BASE, courses, group: rows[0] };
}
