import { BASE, copyRows, pick } from './copy-rows.mjs';

const SUBJECTS = ['Открыт доступ к обучению', 'Проверка знаний пройдена', 'Документы готовы'];

/** Each group of the last two months rang for its learners and for their company's owner. Nobody has looked. */
const seedBells = (db) =>
  db.query(
    `INSERT INTO notifications
       (created_at, happened_at, user_id, side, kind, bucket, topic, subject_id, company_id, details, is_fresh)
     SELECT end_date, end_date, user_id, side, 'documents_ready', 'scans', 'seeded:' || grp.id, grp.id, company_id,
       jsonb_build_object('name', courses.name, 'bid_id', bid_id, 'course_id', course_id), FALSE
     FROM edu_groups grp JOIN courses ON courses.id = course_id, LATERAL (
       SELECT id AS user_id, 'client' AS side FROM users WHERE company_id = grp.company_id
       UNION ALL SELECT user_id, 'own' FROM enrollments JOIN learners ON learners.id = learner_id WHERE edu_group_id = grp.id
     ) AS reader
     WHERE grp.id >= ${BASE} AND grp.status = 'delivered' AND end_date > current_date - 60`,
  );

/** What piles up beside the work: an audit entry for each enrolment, three letters about each group, and the bells. */
export async function seedLogs(db) {
  await copyRows(db, 'audit_log', {
    from: `enrollments enrollment WHERE enrollment.id >= ${BASE}`,
    values: { created_at: 'enrollment.created_at', subject: `'enrollments'`, subject_id: 'enrollment.id' },
  });
  await copyRows(db, 'mail_messages', {
    from: `generate_series(0, ${SUBJECTS.length - 1}) AS n, edu_groups grp WHERE grp.id >= ${BASE}`,
    values: {
      created_at: 'grp.created_at',
      key: `'seeded:' || grp.id || ':' || n`,
      recipient: `'owner' || grp.company_id - ${BASE} || '@example.test'`,
      subject: `${pick(SUBJECTS, 'n')} || ': заявка № ' || grp.bid_id`,
      status: `'sent'`,
      sent_at: 'grp.created_at',
      sealed_body: 'NULL',
      sealed_parts: 'NULL',
    },
  });
  await seedBells(db);
}
