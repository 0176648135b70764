import { COMPANY, nameIn, OF_CARDS, OF_ENROLLMENTS, OF_USER, type Field, type Place } from './place';

const RESULT_LABELS = { studying: 'Не завершено', passed: 'Сдано', failed: 'Не сдано' };

const ofGroup = (column: string, groupId = 'it.edu_group_id') =>
  `(SELECT ${column} FROM edu_groups WHERE id = ${groupId})`;

const COURSE_OF_ENROLLMENT: Field = [
  'Курс',
  nameIn('courses', ofGroup('course_id', '(SELECT edu_group_id FROM enrollments WHERE id = it.enrollment_id)')),
];

const SURVEY_QUESTIONS = 'jsonb_array_elements((SELECT questions FROM surveys WHERE id = it.survey_id)) AS question';
const FREE_TEXT_IDS = `ARRAY(SELECT question ->> 'id' FROM ${SURVEY_QUESTIONS} WHERE question ->> 'kind' = 'text')`;

/** Results and ratings stay, with no name, so that statistics do not change. */
export const STUDIES: Place[] = [
  {
    name: 'ordered_places',
    title: 'Места в заявках',
    table: 'basket_places',
    where: OF_CARDS,
    fields: {
      bid_id: ['Заявка №', '(SELECT bid_id FROM basket_lines WHERE id = it.line_id)'],
      course: ['Курс', nameIn('courses', '(SELECT course_id FROM basket_lines WHERE id = it.line_id)')],
      created_at: 'Добавлено',
    },
  },
  {
    name: 'studies',
    title: 'Обучение',
    table: 'enrollments',
    where: OF_CARDS,
    fields: {
      course: ['Курс', nameIn('courses', ofGroup('course_id'))],
      company: COMPANY,
      start_date: ['Начало', ofGroup('start_date')],
      end_date: ['Окончание', ofGroup('end_date')],
      materials_read: ['Изучено материалов', 'cardinality(it.read_material_ids)'],
      status: ['Итог', 'it.status', RESULT_LABELS],
      score: 'Результат, %',
      checked_on: 'Дата проверки',
      practice_passed_on: 'Практика зачтена',
    },
  },
  {
    name: 'attempts',
    title: 'Попытки теста: имя, IP-адреса и браузеры',
    table: 'attempts',
    where: OF_ENROLLMENTS,
    // With the score, the chosen answers would give the key away.
    fields: {
      course: COURSE_OF_ENROLLMENT,
      number: 'Попытка',
      created_at: 'Начата',
      finished_at: 'Завершена',
      score: 'Результат, %',
      passed: 'Сдана',
      confirmed_name: 'Подтверждённое имя',
      ip: 'IP-адрес',
      user_agent: 'Браузер',
      other_devices: [
        'Другие устройства',
        `ARRAY(SELECT concat_ws(', ', device ->> 'ip', device ->> 'user_agent') FROM jsonb_array_elements(it.other_devices) device)`,
      ],
    },
    erasing: { set: { confirmed_name: 'NULL', ip: 'NULL', user_agent: 'NULL', other_devices: `'[]'` } },
  },
  {
    name: 'scorm_progress',
    title: 'Ответы и закладки в SCORM-модулях',
    table: 'scorm_progress',
    where: `${OF_ENROLLMENTS} OR it.participant_id = ANY(ARRAY(SELECT id FROM briefing_participants WHERE learner_id = ANY(:cards)))`,
    // A module's own values may hold its right answers.
    fields: { module: ['Модуль', nameIn('scorm_packages', 'it.scorm_id')], score: 'Результат, %', seconds: 'Время, с' },
    erasing: { set: { values_json: `'{}'` } },
  },
  { name: 'class_codes', title: 'Коды для входа в классе', table: 'class_codes', where: OF_ENROLLMENTS, erasing: {} },
  {
    name: 'paper_details',
    title: 'Дополнительные сведения для документов',
    table: 'paper_details',
    where: OF_ENROLLMENTS,
    fields: {
      course: COURSE_OF_ENROLLMENT,
      values: ['Сведения', `ARRAY(SELECT key || ': ' || value FROM jsonb_each_text(it.field_values))`],
    },
    erasing: {},
  },
  {
    name: 'diploma_scans',
    title: 'Сканы дипломов',
    table: 'diplomas',
    where: OF_CARDS,
    fields: { file: ['Файл', nameIn('files', 'it.file_id')], created_at: 'Загружен' },
    erasing: { file: 'file_id' },
  },
  {
    name: 'diploma_details',
    title: 'Сведения о дипломе для ФРДО',
    table: 'frdo_diplomas',
    where: OF_CARDS,
    fields: { last_name: 'Фамилия в дипломе', series: 'Серия', number: 'Номер' },
    erasing: {},
  },
  {
    name: 'reviews',
    title: 'Отзывы о курсах',
    table: 'course_reviews',
    where: OF_CARDS,
    fields: { course: ['Курс', nameIn('courses', 'it.course_id')], rating: 'Оценка', comment: 'Отзыв' },
    erasing: { set: { comment: 'NULL' }, isDue: 'it.comment IS NOT NULL' },
  },
  {
    name: 'survey_replies',
    title: 'Ответы на анкеты',
    table: 'survey_replies',
    where: OF_USER,
    fields: {
      survey: ['Анкета', '(SELECT title FROM surveys WHERE id = it.survey_id)'],
      created_at: 'Отправлена',
      answers: [
        'Ответы',
        `ARRAY(SELECT (question ->> 'title') || ' — ' || (it.answers ->> (question ->> 'id'))
          FROM ${SURVEY_QUESTIONS} WHERE it.answers ? (question ->> 'id'))`,
      ],
    },
    erasing: { set: { answers: `answers - ${FREE_TEXT_IDS}` }, isDue: `it.answers ?| ${FREE_TEXT_IDS}` },
  },
];
