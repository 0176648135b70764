import type { Learner } from '#people';
import { groupBy, isShortenedNumber, readCode, readDate } from '#platform';
import { digitsOf, foldText, fullName, withoutLatinLookAlikes, type IsoDate } from '@dopusk/ru';
import { CellFault, type HistoryCells, type HistoryKey } from './history-table';

const NAME_KEYS: HistoryKey[] = ['full_name', 'last_name', 'snils'];

const wordsOf = (name: string): string[] =>
  foldText(withoutLatinLookAlikes(name.slice(0, 300).replace(/\([^()]*\)/g, ' '))).match(/\p{L}+/gu) ?? [];
const withoutZeros = (code: string) => foldText(code).replace(/^0+(?=.)|[.,]0+$/g, '');

/** Each written word is the person's own or its initial; the patronymic may be left out. */
function isNamed(learner: Learner, written: string[]): boolean {
  const own = wordsOf(fullName(learner));
  const fits = (word: string, index: number) =>
    word === own[index] || (word.length === 1 && own[index]?.startsWith(word));
  return (
    written.length > 1 &&
    written.every((word, index) => fits(word, index) || (index >= own.length && !learner.middle_name))
  );
}

/** Tells whom a row is about. It never guesses between namesakes. */
export class PersonFinder {
  private readonly bySurname: Map<string | undefined, Learner[]>;
  private readonly bySnils: Map<string, Learner>;

  constructor(
    learners: Learner[],
    private readonly today: IsoDate,
  ) {
    this.bySurname = groupBy(learners, ({ last_name }) => wordsOf(last_name)[0]);
    this.bySnils = new Map(learners.flatMap((each) => (each.snils ? [[digitsOf(each.snils), each] as const] : [])));
  }

  find(cells: HistoryCells): Learner | CellFault {
    if (isShortenedNumber(cells.snils ?? ''))
      return new CellFault('snils', 'Excel сократил число и потерял цифры. Задайте столбцу текстовый формат.');
    const snils = digitsOf(readCode(cells.snils ?? '', 11));
    const written = wordsOf(cells.full_name ?? [cells.last_name, cells.first_name, cells.middle_name].join(' '));
    if (!snils && written.length === 0) return new CellFault(NAME_KEYS, 'Не указан сотрудник.');
    const insured = this.bySnils.get(snils);
    if (insured) {
      // An old paper may bear a former surname, so the rest of the name is enough.
      const isSame =
        written.length === 0 || isNamed(insured, [...wordsOf(insured.last_name).slice(0, 1), ...written.slice(1)]);
      return isSame
        ? insured
        : new CellFault('snils', `Этот СНИЛС записан за другим сотрудником: ${fullName(insured)}.`);
    }
    const named = (this.bySurname.get(written[0]) ?? []).filter((each) => isNamed(each, written));
    if (named.length === 0)
      return new CellFault(NAME_KEYS, 'Такого сотрудника нет в вашем списке. Проверьте ФИО или сначала добавьте его.');

    const born = readDate(cells.birth_date ?? '', this.today);
    const number = withoutZeros(cells.personnel_number ?? '');
    const [only, rival] = named.filter(
      (each) =>
        !(snils && each.snils) &&
        !(born && each.birth_date && each.birth_date !== born) &&
        !(number && each.personnel_number && withoutZeros(each.personnel_number) !== number),
    );
    if (!only)
      return new CellFault(NAME_KEYS, 'У сотрудника с таким ФИО другой СНИЛС, табельный номер или дата рождения.');
    return rival
      ? new CellFault(NAME_KEYS, 'Сотрудников с таким ФИО несколько. Добавьте СНИЛС или табельный номер.')
      : only;
  }
}
