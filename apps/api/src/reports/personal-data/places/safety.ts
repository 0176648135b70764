import { BRIEFING_KIND_TITLES, REQUIREMENT_KIND_LABELS, VERDICT_LABELS } from '@dopusk/ru';
import { COMPANY, ERASED, ERASED_SQL, nameIn, OF_CARDS, type Field, type Place } from './place';
import { asBriefing } from './retention';

const KIND: Field = ['Вид', 'it.kind', REQUIREMENT_KIND_LABELS];
const COURSE: Field = ['Курс', nameIn('courses', 'it.course_id')];
const STATUS_LABELS = { planned: 'Запланировано', passed: 'Пройдено', failed: 'Не пройдено' };
const NOBODY = JSON.stringify({ full_name: ERASED, position: null, department: null, birth_date: null });

const ofSession = (column: string) => `(SELECT ${column} FROM briefing_sessions WHERE id = it.session_id)`;

/** What an employer keeps to let the person work. */
export const SAFETY: Place[] = [
  {
    name: 'briefings',
    title: 'Записи в журналах инструктажей',
    table: 'briefing_participants',
    where: OF_CARDS,
    fields: {
      company: COMPANY,
      programme: ['Программа', nameIn('briefings', ofSession('briefing_id'))],
      kind: ['Вид', ofSession('kind'), BRIEFING_KIND_TITLES],
      due_on: ['Срок', ofSession('due_on')],
      briefed_on: 'Пройден',
      score: 'Результат, %',
      full_name: ['ФИО', `it.facts ->> 'full_name'`],
      position: ['Должность', `it.facts ->> 'position'`],
      department: ['Подразделение', `it.facts ->> 'department'`],
      birth_date: ['Дата рождения', `it.facts ->> 'birth_date'`],
    },
    erasing: { isDue: `it.facts ->> 'full_name' <> ${ERASED_SQL}`, set: { facts: `facts || '${NOBODY}'` } },
    retention: asBriefing('it.briefed_on'),
  },
  {
    name: 'briefing_scans',
    title: 'Сканы листов инструктажа',
    table: 'briefing_scans',
    where: 'it.session_id IN (SELECT session_id FROM briefing_participants WHERE learner_id = ANY(:cards))',
    erasing: { file: 'file_id', isShared: true },
    retention: asBriefing('it.created_at'),
  },
  {
    name: 'records',
    title: 'Записи о стороннем обучении и медосмотрах, со сканами',
    table: 'educations',
    where: OF_CARDS,
    fields: {
      kind: KIND,
      name: ['Название', `coalesce(it.name, ${COURSE[1]}, ${nameIn('own_kinds', 'it.own_kind_id')})`],
      program_ids: 'Программы Минтруда',
      electrical_group: 'Группа по электробезопасности',
      status: ['Итог', 'it.status', STATUS_LABELS],
      held_on: 'Дата',
      expires_on: 'Действует до',
      number: 'Номер',
      provider: 'Кто проводил',
      has_scan: ['Есть скан', 'it.scan_file_id IS NOT NULL'],
    },
    erasing: { file: 'scan_file_id' },
  },
  {
    name: 'requirements',
    title: 'Личные требования к обучению',
    table: 'requirements',
    where: OF_CARDS,
    fields: { kind: KIND, course: COURSE, program_id: 'Программа Минтруда №' },
    erasing: {},
  },
  {
    name: 'waivers',
    title: 'Освобождения от требований',
    table: 'waivers',
    where: OF_CARDS,
    fields: { kind: KIND, course: COURSE, reason: 'Причина', starts_on: 'С', ends_on: 'По' },
    erasing: {},
  },
  {
    name: 'admission',
    title: 'Сведения о допуске к работе',
    table: 'standings',
    key: 'learner_id',
    where: OF_CARDS,
    fields: { company: COMPANY, verdict: ['Допуск', 'it.verdict', VERDICT_LABELS], assessed_on: 'На дату' },
    // The same as the next refresh will write, which also takes the person's renewals out of the tallies.
    erasing: {
      isDue: 'it.verdict IS NOT NULL',
      set: { verdict: 'NULL', position: 'NULL', department: 'NULL', cells: `'{}'`, by_set: `'{}'` },
    },
  },
];
