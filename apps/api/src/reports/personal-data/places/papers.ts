import { DOCUMENT_TITLES } from '@dopusk/ru';
import { ERASED, ERASED_SQL, OF_CARDS, OF_ENROLLMENTS, type Field, type Place } from './place';
import {
  documentTerm,
  isOfEducation,
  RETENTION_YEARS,
  withDocuments,
  withGroup,
  withProtocol,
  yearsAfter,
} from './retention';

const PEOPLE = `jsonb_array_elements(it.content -> 'people')`;
const IS_THEM = `(CAST(person ->> 'learner_id' AS int) = ANY(:cards) OR it.id = ANY(:unlinked_documents))`;
const isNamed = (person: string) => `${person} ->> 'last_name' <> ${ERASED_SQL}`;

const NOBODY = JSON.stringify({
  last_name: ERASED,
  first_name: '',
  middle_name: null,
  snils: null,
  citizenship: null,
  foreign_snils: null,
  position: '',
});

/** A person's row in a snapshot, with only its ids, employer, result and dates left. */
const anonymous = (person: string) => `(
  SELECT jsonb_object_agg(key, value) FROM jsonb_each(${person})
  WHERE key IN ('learner_id', 'enrollment_id', 'outer_id', 'employer', 'passed', 'checked_on', 'period')
) || '${NOBODY}' || CASE WHEN CAST(${person} ->> 'learner_id' AS int) IN (
    SELECT id FROM learners WHERE company_id = ANY(:private_customers))
  THEN jsonb_build_object('employer', jsonb_build_object('name', ${ERASED_SQL}, 'inn', NULL)) ELSE '{}' END`;

/** What a snapshot says of the person. `valueAt` gives the SQL of a value by its path. */
const snapshotFields = (valueAt: (path: string) => string): Record<string, Field> => ({
  last_name: ['Фамилия', valueAt('last_name')],
  first_name: ['Имя', valueAt('first_name')],
  middle_name: ['Отчество', valueAt('middle_name')],
  snils: ['СНИЛС', valueAt('snils')],
  birth_date: ['Дата рождения', valueAt('birth_date')],
  position: ['Должность', valueAt('position')],
  employer: ['Работодатель', valueAt('employer,name')],
  passed: ['Проверка пройдена', `CAST(${valueAt('passed')} AS boolean)`],
  checked_on: ['Дата проверки', valueAt('checked_on')],
});

const documents = (name: string, title: string, condition: string, basis: string): Place => ({
  name,
  title,
  table: 'documents',
  where: `it.id = ANY(:documents) AND ${condition}`,
  fields: {
    kind: ['Документ', 'it.kind', DOCUMENT_TITLES],
    number: 'Номер',
    issued_on: 'Выдан',
    expires_on: 'Действует до',
    annulled_at: 'Аннулирован',
    course: ['Программа', `it.content #>> '{course,name}'`],
    ...snapshotFields((path) => `(SELECT person #>> '{${path}}' FROM ${PEOPLE} person WHERE ${IS_THEM} LIMIT 1)`),
  },
  // The number stays, so the register has no gap. The file is drawn anew when somebody asks for it.
  erasing: {
    isDue: `EXISTS (SELECT FROM ${PEOPLE} person WHERE ${IS_THEM} AND ${isNamed('person')})`,
    set: {
      content: `jsonb_set(it.content, '{people}', (
        SELECT jsonb_agg(CASE WHEN ${IS_THEM} THEN ${anonymous('person')} ELSE person END ORDER BY place)
        FROM ${PEOPLE} WITH ORDINALITY AS listed (person, place)))`,
      annul_reason: `CASE WHEN it.learner_id IS NULL OR it.annul_reason IS NULL THEN it.annul_reason ELSE ${ERASED_SQL} END`,
      file_id: 'NULL',
    },
    file: 'file_id',
  },
  retention: { until: documentTerm('it'), basis },
});

export const PHOTOS = `it.id IN (
      SELECT photo_file_id FROM paper_details it WHERE ${OF_ENROLLMENTS}
      UNION SELECT CAST(person ->> 'photo_file_id' AS int) FROM documents it, ${PEOPLE} person
      WHERE it.id = ANY(:documents) AND ${IS_THEM})`;

const PROTOCOLS = 'SELECT protocol_id FROM protocol_results WHERE learner_id = ANY(:cards)';

/** Training papers and what the registries were told. They are kept for their terms. */
export const PAPERS: Place[] = [
  documents(
    'safety_documents',
    'Протоколы и удостоверения по охране труда',
    `NOT ${isOfEducation('it')}`,
    `${RETENTION_YEARS.protocols} лет: приказ Росархива № 236, ст. 423`,
  ),
  documents(
    'education_documents',
    'Документы о дополнительном и профессиональном обучении',
    isOfEducation('it'),
    `${RETENTION_YEARS.education} лет: документы о квалификации бессрочны`,
  ),
  {
    name: 'protocol_results',
    title: 'Результаты проверки знаний',
    table: 'protocol_results',
    where: OF_CARDS,
    fields: {
      protocol: ['Протокол №', '(SELECT protocol_number FROM protocols WHERE id = it.protocol_id)'],
      ...snapshotFields((path) => `it.person #>> '{${path}}'`),
    },
    erasing: { isDue: isNamed('it.person'), set: { person: anonymous('it.person') } },
    retention: withProtocol('it.protocol_id'),
  },
  {
    name: 'photos',
    title: 'Фотографии для документов',
    table: 'files',
    where: PHOTOS,
    fields: { created_at: 'Загружена' },
    erasing: { file: 'id' },
    retention: withDocuments(
      `paper.content -> 'people' @> jsonb_build_array(jsonb_build_object('photo_file_id', it.id))`,
    ),
  },
  {
    name: 'mintrud_records',
    title: 'Записи для реестра Минтруда',
    table: 'mintrud_records',
    where: OF_CARDS,
    fields: {
      protocol_number: 'Протокол №',
      program_id: 'Программа №',
      learner_name: 'ФИО',
      sent_snils: 'СНИЛС',
      sent_at: 'Передана',
      registry_number: 'Номер в реестре',
    },
    erasing: {
      isDue: `it.learner_name <> ${ERASED_SQL}`,
      set: {
        learner_name: ERASED_SQL,
        sent_snils: 'NULL',
        message: 'NULL',
        registry_number: `CASE WHEN registry_number IS NOT NULL THEN '—' END`,
      },
    },
    retention: withProtocol('it.protocol_id'),
  },
  {
    name: 'registry_corrections',
    title: 'Исправления, переданные в реестры',
    table: 'registry_tasks',
    where: OF_CARDS,
    fields: {
      reference: 'Запись',
      reason: 'Причина',
      changes: [
        'Изменения',
        `ARRAY(SELECT concat(change ->> 'label', ': ', change ->> 'before', ' → ', change ->> 'after')
          FROM jsonb_array_elements(it.changes) change)`,
      ],
      done_at: 'Внесено',
    },
    erasing: {},
  },
  {
    name: 'group_scans',
    title: 'Сканы подписанных документов группы',
    table: 'scans',
    where: `it.edu_group_id IN (SELECT edu_group_id FROM enrollments WHERE learner_id = ANY(:cards))
      OR it.is_shared AND it.edu_group_id IN (SELECT edu_group_id FROM protocol_results WHERE protocol_id IN (${PROTOCOLS}))`,
    erasing: { file: 'file_id', isShared: true },
    retention: withGroup('it.edu_group_id'),
  },
  {
    name: 'mintrud_extracts',
    title: 'Выписки из реестра Минтруда',
    table: 'mintrud_extracts',
    where: `it.protocol_id IN (${PROTOCOLS})`,
    erasing: { file: 'file_id', isShared: true },
    retention: withProtocol('it.protocol_id'),
  },
  {
    name: 'frdo_workbooks',
    title: 'Файлы для ФРДО',
    table: 'frdo_workbooks',
    where: 'it.id IN (SELECT workbook_id FROM frdo_entries WHERE document_id = ANY(:documents))',
    erasing: { file: 'file_id', isShared: true, needsFile: true, set: {} },
    retention: {
      until: yearsAfter('it.created_at', RETENTION_YEARS.education),
      basis: `${RETENTION_YEARS.education} лет, как сами документы`,
    },
  },
];
