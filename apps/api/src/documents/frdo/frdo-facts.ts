import { isForeigner } from '@dopusk/ru';
import type { CheckedPerson } from '../issued/document-content';
import type { DocumentKind } from '../issued/document-kinds';
import type { IssuedDocument } from '../issued/issued-document.entity';
import { gradeOf } from './frdo-grade';
import type { FrdoDiploma, FrdoProgramme, FrdoSection } from './frdo.entities';

export const KINDS_OF: Record<FrdoSection, DocumentKind[]> = { dpo: ['qualification', 'diploma'], po: ['worker'] };

export const sectionOf = ({ kind }: IssuedDocument): FrdoSection => (kind === 'worker' ? 'po' : 'dpo');

/** All that one row of a workbook is made from. */
export interface FrdoFacts {
  document: IssuedDocument;
  person: CheckedPerson;
  programme: FrdoProgramme | null;
  diploma: FrdoDiploma | null;
  /** What it stands in for: a duplicate's original, or a corrected paper that ФРДО already has. */
  original: IssuedDocument | null;
  /** The workbook with the paper that it stands in for, while ФРДО may still refuse that one. */
  awaited_workbook: string | null;
}

/** The name is the paper's. What the paper does not print comes from the card, where it can be added, mended and cleared. */
export function holderOf(printed: CheckedPerson, { learner: card, original }: IssuedDocument): CheckedPerson {
  if (!card) return printed;
  // An import changes no card that exists, so what the old register said may never have been on it.
  const registered = original?.imported ? printed : undefined;
  return {
    ...printed,
    birth_date: printed.birth_date ?? card.birth_date,
    snils: printed.snils ?? card.snils,
    sex: card.sex ?? registered?.sex,
    citizenship: card.citizenship ?? registered?.citizenship ?? null,
    education_level: card.education_level,
  };
}

export const EDUCATION: Partial<Record<string, string>> = {
  higher: 'Высшее образование',
  secondary: 'Среднее профессиональное образование',
  incomplete_higher: 'Справка',
  incomplete_secondary: 'Справка',
};

/** `where` says which screen mends it. What no screen can is `by_hand`: a person types it into the workbook. */
export function missingOf({ document, person, programme, diploma, awaited_workbook }: FrdoFacts) {
  const isDpo = sectionOf(document) === 'dpo';
  const level = EDUCATION[person.education_level ?? ''];
  const { course } = document.content;
  const isMendable = {
    card: Boolean(document.learner),
    diploma: Boolean(document.learner),
    course: document.course_id !== null,
    // A correction needs the group and the card.
    paper: Boolean(document.edu_group_id && document.learner),
    earlier_workbook: true,
    by_hand: false,
  };
  const checks = [
    ['card', 'дата рождения', !person.birth_date],
    ['card', 'пол', !person.sex],
    ['card', 'СНИЛС', !person.snils && !isForeigner(person)],
    ['card', 'уровень образования', isDpo && !level],
    ['diploma', 'данные диплома о ВО или СПО', isDpo && level !== 'Справка' && !diploma],
    ['course', 'форма обучения', !programme],
    ['course', 'вид программы', !isDpo && !programme?.trade_programme],
    ['by_hand', 'источник финансирования', !document.course_id],
    ['by_hand', 'срок обучения', !course.hours],
    ['by_hand', 'профессия', !isDpo && !course.qualification],
    ['paper', 'разряд из списка ФРДО', !isDpo && !gradeOf(person)],
    ['earlier_workbook', `ответ ФРДО на файл ${awaited_workbook} с прежним документом`, awaited_workbook !== null],
  ] as const;
  return checks
    .filter(([, , isMissing]) => isMissing)
    .map(([where, what]) => ({ where: isMendable[where] ? where : ('by_hand' as const), what }));
}

/** What keeps a document out of a workbook. */
export const obstaclesOf = (facts: FrdoFacts) =>
  missingOf(facts).flatMap(({ where, what }) => (where === 'by_hand' ? [] : what));

/** The cells that its row leaves for a person. */
export const blanksOf = (facts: FrdoFacts) =>
  missingOf(facts).flatMap(({ where, what }) => (where === 'by_hand' ? what : []));
