import { BASE, copyRows, scatter } from './copy-rows.mjs';

const DONE = `plan_places place JOIN plan_people person ON person.id = place.learner_id WHERE stage = 'done'`;
const DONE_IN_COURSES = `courses, ${DONE} AND courses.id = place.course_id`;
const OF_PLACE = { company_id: 'place.company_id', learner_id: 'place.learner_id', created_at: 'place.end_date' };

const SHARED_WITH_CERTIFICATE = [
  'created_at',
  'number',
  'issued_on',
  'company_id',
  'learner_id',
  'enrollment_id',
  'edu_group_id',
  'protocol_id',
];

const personOf = (sample) => `${sample} || jsonb_build_object(
  'last_name', last_name, 'first_name', first_name, 'middle_name', middle_name, 'position', person.position,
  'snils', snils, 'sex', 'male', 'learner_id', person.id, 'enrollment_id', place.id, 'checked_on', place.end_date,
  'period', jsonb_build_object('start_date', place.start_date, 'end_date', place.end_date))`;

async function seedEnrollments(db) {
  const values = { ...OF_PLACE, id: 'place.id', edu_group_id: 'place.group_id', created_at: 'place.start_date' };
  const noPractice = { practice_passed_on: 'NULL', read_material_ids: `'{}'` };
  await copyRows(db, 'enrollments', {
    from: `plan_places place WHERE stage = 'done'`,
    values: { ...values, ...noPractice, checked_on: 'end_date', theory_passed_on: 'end_date' },
  });
  await copyRows(db, 'enrollments', {
    like: `status = 'studying' AND attempts_used = 0`,
    from: `plan_places place WHERE stage = 'exam'`,
    values: { ...values, ...noPractice, last_material_id: 'NULL' },
  });
}

/** The later the question `n`, the more often it is missed. */
const IS_MISSED = `${scatter('place.id * 20::bigint + n', 6)} % 100 < n`;

/** Every tenth enrolment keeps a whole attempt, with its questions and answers. */
async function seedAttempts(db, questionCount) {
  await db.query(
    `CREATE TEMP TABLE plan_tickets AS
     SELECT course_id, jsonb_agg(jsonb_build_object('id', place, 'bank_question_id', id, 'title', title, 'multiple', FALSE,
       'answers', (SELECT jsonb_agg(answer || jsonb_build_object('id', n))
                   FROM jsonb_array_elements(answers) WITH ORDINALITY AS options (answer, n)))) AS ticket,
       array_agg(id ORDER BY place) AS bank_ids
     FROM (SELECT *, row_number() OVER (PARTITION BY course_id ORDER BY id) AS place FROM questions) AS bank
     WHERE place <= ${questionCount} GROUP BY course_id`,
  );
  const sat = `plan_places place JOIN plan_tickets USING (course_id) WHERE stage = 'done' AND place.id % 10 = 0`;
  await copyRows(db, 'attempts', {
    like: 'passed AND number = 1',
    from: sat,
    values: {
      id: 'place.id',
      enrollment_id: 'place.id',
      questions: 'ticket',
      asked_bank_ids: 'bank_ids',
      missed_bank_ids: `ARRAY(SELECT bank_ids[n] FROM generate_series(1, ${questionCount}) AS n WHERE ${IS_MISSED})`,
      created_at: `end_date + time '09:00'`,
      finished_at: `end_date + time '09:20'`,
      deadline_at: `end_date + time '10:00'`,
    },
  });
  await copyRows(db, 'attempt_answers', {
    from: `generate_series(1, ${questionCount}) AS n, ${sat}`,
    values: {
      attempt_id: 'place.id',
      question_id: 'n',
      answer_ids: `ARRAY[CASE WHEN ${IS_MISSED} THEN 2 ELSE 1 END]`,
    },
  });
}

async function seedDocuments(db) {
  await copyRows(db, 'protocols', {
    like: 'issued_on IS NOT NULL',
    from: `plan_groups grp WHERE stage = 'done'`,
    values: {
      id: 'grp.id',
      edu_group_id: 'grp.id',
      flow_id: 'NULL',
      protocol_number: `'Н-' || grp.id`,
      numbered_on: 'end_date',
      issued_on: 'end_date',
    },
  });
  const ofResult = {
    ...OF_PLACE,
    enrollment_id: 'place.id',
    edu_group_id: 'place.group_id',
    protocol_id: 'place.group_id',
  };
  await copyRows(db, 'protocol_results', {
    from: DONE,
    values: { ...ofResult, id: 'place.id', person: personOf('sample.person') },
  });
  await copyRows(db, 'documents', {
    like: `kind = 'certificate' AND annulled_at IS NULL`,
    from: DONE_IN_COURSES,
    values: {
      ...ofResult,
      id: 'place.id',
      course_id: 'courses.id',
      number: `'Н-' || place.id`,
      issued_on: 'end_date',
      expires_on: 'end_date + 1095',
      verify_code: 'left(md5(place.id::text), 20)',
      file_id: 'NULL',
      content: `jsonb_set(jsonb_set(jsonb_set(sample.content, '{people,0}', ${personOf(`(sample.content #> '{people,0}')`)}),
        '{course,name}', to_jsonb(courses.name)), '{course,programs,0,id}', to_jsonb(mintrud_program_ids[1]))`,
    },
  });
  await copyRows(db, 'mintrud_records', {
    like: `status = 'registered'`,
    from: DONE_IN_COURSES,
    values: {
      ...OF_PLACE,
      result_id: 'place.id',
      learner_name: `concat_ws(' ', last_name, first_name, middle_name)`,
      protocol_number: `'Н-' || place.group_id`,
      protocol_id: 'place.group_id',
      program_id: 'mintrud_program_ids[1]',
      registry_number: 'place.id',
      dispatch: 'md5(flow_id::text)::uuid',
    },
  });
}

export async function seedResults(db, questionCount) {
  await seedEnrollments(db);
  await seedAttempts(db, questionCount);
  await seedDocuments(db);
}

/** Outside the factory, one enrolment in twenty also gave a ДПО paper. ФРДО has all but those of the last month. */
export async function seedQualifications(db) {
  await copyRows(db, 'documents', {
    like: `kind = 'qualification' AND annulled_at IS NULL`,
    from: `documents paper WHERE paper.company_id > ${BASE} AND paper.id % 20 = 1`,
    values: {
      ...Object.fromEntries(SHARED_WITH_CERTIFICATE.map((name) => [name, `paper.${name}`])),
      verify_code: 'reverse(paper.verify_code)',
      content: `jsonb_set(sample.content, '{people}', paper.content -> 'people')`,
      blank_series: 'NULL',
      blank_number: 'NULL',
      file_id: 'NULL',
    },
  });
  await db.query(
    `WITH workbook AS (
       INSERT INTO frdo_workbooks (created_at, section, rows_count, file_id, uploaded_on)
       SELECT now(), 'dpo', 0, min(id), current_date FROM files RETURNING id)
     INSERT INTO frdo_entries (created_at, workbook_id, document_id)
     SELECT now(), workbook.id, documents.id FROM workbook, documents
     WHERE kind = 'qualification' AND company_id > ${BASE} AND issued_on < current_date - 30`,
  );
}
