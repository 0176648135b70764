import type { Enrollment } from '#learning';
import type { ExportColumn } from '#platform';
import { BRIEFING_KIND_TITLES, type BriefingKind } from '@dopusk/ru';
import { isOwnDocument } from '../employee-list/own-documents';

interface Person {
  name: string;
  position: string | null;
  department: string | null;
}

export interface Studied extends Person, Pick<Enrollment, 'status' | 'checked_on' | 'score'> {
  course: string;
  start_date: string | null;
  end_date: string | null;
  bid_id: number;
  number: string | null;
  expires_on: string | null;
}

export interface Briefed extends Person {
  kind: BriefingKind;
  programme: string;
  briefed_on: string;
}

const PERSON = `concat_ws(' ', learner.last_name, learner.first_name, learner.middle_name) AS name,
  learner.position, learner.department`;

const PERSON_COLUMNS: ExportColumn<Person>[] = [
  { title: 'ФИО', width: 34, value: ({ name }) => name },
  { title: 'Должность', width: 26, value: ({ position }) => position },
  { title: 'Подразделение', width: 22, value: ({ department }) => department },
];

/** The period's results, and those with no result yet whose training touches the period. */
export const STUDIED = `SELECT ${PERSON}, course.name AS course, edu_group.start_date, edu_group.end_date, edu_group.bid_id,
    enrollment.status, enrollment.checked_on, enrollment.score, document.number, document.expires_on
  FROM enrollments enrollment
  JOIN learners learner ON learner.id = enrollment.learner_id
  JOIN edu_groups edu_group ON edu_group.id = enrollment.edu_group_id
  JOIN courses course ON course.id = edu_group.course_id
  LEFT JOIN documents document ON document.enrollment_id = enrollment.id AND ${isOwnDocument('document')}
  WHERE enrollment.company_id = :company_id AND CASE enrollment.status
    WHEN 'studying' THEN edu_group.start_date <= :to AND edu_group.end_date >= :from
    ELSE enrollment.checked_on BETWEEN :from AND :to END
  ORDER BY 1, edu_group.start_date, enrollment.id`;

const RESULTS = { studying: 'Нет результата', passed: 'Сдано', failed: 'Не сдано' };

export const STUDIED_COLUMNS: ExportColumn<Studied>[] = [
  ...PERSON_COLUMNS,
  { title: 'Курс', width: 50, value: ({ course }) => course },
  { title: 'Начало', isDate: true, value: ({ start_date }) => start_date },
  { title: 'Окончание', isDate: true, value: ({ end_date }) => end_date },
  { title: 'Результат', width: 16, value: ({ status }) => RESULTS[status] },
  { title: 'Дата проверки', isDate: true, value: ({ checked_on }) => checked_on },
  { title: 'Балл, %', value: ({ score }) => score },
  { title: 'Номер документа', value: ({ number }) => number },
  { title: 'Действует до', isDate: true, value: ({ expires_on }) => expires_on },
  { title: 'Заявка', value: ({ bid_id }) => bid_id },
];

export const BRIEFED = `SELECT ${PERSON}, session.kind, participant.facts ->> 'programme' AS programme, participant.briefed_on
  FROM briefing_participants participant
  JOIN learners learner ON learner.id = participant.learner_id
  JOIN briefing_sessions session ON session.id = participant.session_id
  WHERE participant.company_id = :company_id AND participant.briefed_on BETWEEN :from AND :to
  ORDER BY 1, participant.briefed_on, participant.id`;

export const BRIEFED_COLUMNS: ExportColumn<Briefed>[] = [
  ...PERSON_COLUMNS,
  { title: 'Вид', width: 16, value: ({ kind }) => BRIEFING_KIND_TITLES[kind] },
  { title: 'Программа', width: 50, value: ({ programme }) => programme },
  { title: 'Дата', isDate: true, value: ({ briefed_on }) => briefed_on },
];
