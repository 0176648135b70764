import { BASE, copyRows, pick } from './copy-rows.mjs';

const SUBJECTS = ['Открыт доступ к обучению', 'Проверка знаний пройдена', 'Документы готовы'];

/** What piles up beside the work: an audit entry for each enrolment, and three letters about each group. */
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
}
