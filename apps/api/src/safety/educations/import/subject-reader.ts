import { CourseMatcher } from '#orders';
import { foldText, withoutLatinLookAlikes, type RequirementKind } from '@dopusk/ru';
import { SHORT_PROGRAM_TITLES } from '../../requirements/subject-titles';
import type { RecordSubject, Subjects } from '../record-rules';
import { matterOf } from './briefing-matter';
import { CellFault, type HistoryCells } from './history-table';

const KIND_WORDS: [RequirementKind, RegExp][] = [
  ['psychiatric', /психиатр/],
  ['medical', /^((периодический|предварительный) )?(мед ?осмотр|медицинский осмотр|медкомиссия)|^пмо$/],
  ['internship', /^стажировка/],
  ['electrical', /электробезопасност|^эб( |$)/],
  ['fire_briefing', /пожарн.*инструктаж|инструктаж.*пожарн/],
  ['introductory_briefing', /^вводный( инструктаж|$)/],
  ['workplace_briefing', /^(первичный|повторный)( инструктаж|$)|^инструктаж на рабочем месте/],
];

const ABBREVIATIONS: Record<number, string | undefined> = { 1: 'ПП', 2: 'СИЗ', 9: 'Высота', 11: 'ОЗП' };

/** Each programme poses as a course of its own, so a cell is read by the same rules as in a bid's file. */
const PROGRAMS = [...SHORT_PROGRAM_TITLES].map(([id, name]) => ({
  id,
  name,
  cipher: ABBREVIATIONS[id] ?? '',
  mintrud_program_ids: [id],
}));

const keyOf = (text: string) => (foldText(withoutLatinLookAlikes(text)).match(/\p{L}+|\d+/gu) ?? []).join(' ');
const BARE: RecordSubject = { kind: 'training', program_ids: [], course_id: null, own_kind_id: null, name: null };

/** Tells what a row is a record of. A title that it does not know stays as training that meets no requirement. */
export class SubjectReader {
  private readonly programs = new CourseMatcher(PROGRAMS);
  private readonly courses: CourseMatcher;

  constructor(private readonly subjects: Subjects) {
    this.courses = new CourseMatcher(subjects.courses.map((course) => ({ ...course, mintrud_program_ids: [] })));
  }

  read({ subject, kind }: HistoryCells): RecordSubject | CellFault {
    const text = subject ?? kind;
    const fault = (message: string) => new CellFault(['subject', 'kind'], message);
    if (!text) return fault('Не указано, что пройдено.');
    // «Первичный» beside a programme is the kind of a check, not a briefing.
    const stated = subject && !/^(первичный|повторный)$/i.test(kind ?? '') ? this.kindIn(kind ?? '') : undefined;
    const known = stated ?? this.trainingIn(text) ?? this.kindIn(text);
    if (known?.kind === 'introductory_briefing' || known?.kind === 'workplace_briefing')
      return this.briefingOnOtherMatter([kind ?? [], subject ?? []].flat()) ?? known;
    if (known) return known;
    if (/^(программа )?в$/.test(keyOf(text)))
      return fault('Программ В много. Назовите вид работ или номер программы, например «Работы на высоте» или 9.');
    const { course_ids, unclear } = this.programs.read(text);
    if (course_ids.length > 0 || !/\p{L}/u.test(text))
      return fault(`Непонятна программа «${unclear[0] ?? text}». Укажите её номер по реестру Минтруда.`);
    return { ...BARE, name: text };
  }

  private briefingOnOtherMatter(cells: string[]): RecordSubject | undefined {
    const matter = matterOf(cells.map(keyOf));
    if (matter === 'labour_safety') return undefined;
    if (matter === 'fire') return { ...BARE, kind: 'fire_briefing' };
    const name = cells.join(': ');
    const own = [name, ...cells].map((text) => this.kindIn(text)).find((subject) => subject?.kind === 'own');
    return own ?? { ...BARE, name };
  }

  private kindIn(text: string): RecordSubject | undefined {
    const key = keyOf(text);
    const own = this.subjects.own_kinds.find(({ name }) => keyOf(name) === key);
    if (own) return { ...BARE, kind: 'own', own_kind_id: own.id };
    const [kind] = KIND_WORDS.find(([, words]) => words.test(key)) ?? [];
    return kind && { ...BARE, kind };
  }

  private trainingIn(text: string): RecordSubject | undefined {
    const programs = this.programs.read(text);
    if (programs.unclear.length === 0 && programs.course_ids.length > 0)
      return { ...BARE, program_ids: programs.course_ids };
    const {
      course_ids: [course_id, rival],
      unclear,
    } = this.courses.read(text);
    // A course that is only called after a kind, such as «Электробезопасность», must not hide that kind.
    return course_id && !rival && unclear.length === 0 && !this.kindIn(text) ? { ...BARE, course_id } : undefined;
  }
}
