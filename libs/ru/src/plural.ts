/** The forms for 1, 2 and 5: `['слушатель', 'слушателя', 'слушателей']`. */
export type PluralForms = readonly [one: string, few: string, many: string];

export function pluralForm(count: number, [one, few, many]: PluralForms): string {
  const lastTwo = Math.abs(count) % 100;
  const last = lastTwo % 10;
  if (lastTwo >= 11 && lastTwo <= 14) return many;
  if (last === 1) return one;
  return last >= 2 && last <= 4 ? few : many;
}

export const plural = (count: number, forms: PluralForms) => `${count}\u00a0${pluralForm(count, forms)}`;

export const NOUNS = {
  attempt: ['попытка', 'попытки', 'попыток'],
  course: ['курс', 'курса', 'курсов'],
  day: ['день', 'дня', 'дней'],
  employee: ['сотрудник', 'сотрудника', 'сотрудников'],
  hour: ['час', 'часа', 'часов'],
  learner: ['слушатель', 'слушателя', 'слушателей'],
  minute: ['минута', 'минуты', 'минут'],
  month: ['месяц', 'месяца', 'месяцев'],
  place: ['место', 'места', 'мест'],
  question: ['вопрос', 'вопроса', 'вопросов'],
  workingDay: ['рабочий день', 'рабочих дня', 'рабочих дней'],
  year: ['год', 'года', 'лет'],
} as const satisfies Record<string, PluralForms>;

/** «3 года», «18 месяцев». */
export const formatMonths = (months: number) =>
  months % 12 === 0 ? plural(months / 12, NOUNS.year) : plural(months, NOUNS.month);
