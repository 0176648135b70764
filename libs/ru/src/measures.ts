type MeasureUnit = 'money' | 'count' | 'percent' | 'days';

export interface MeasureWording {
  title: string;
  unit: MeasureUnit;
  definition: string;
  lowerIsBetter?: true;
}

const WORDING = {
  sales: {
    title: 'Продажи',
    unit: 'money',
    definition: 'Сумма заявок и тарифов по дню оформления, с НДС, за вычетом скидок и отмен.',
  },
  bids: {
    title: 'Заявки',
    unit: 'count',
    definition: 'Оформленные заявки и тарифы, кроме отменённых и внутреннего обучения.',
  },
  places: { title: 'Места', unit: 'count', definition: 'Места в оформленных заявках, включая взятые по тарифу.' },
  invoiced: { title: 'Выставлено', unit: 'money', definition: 'Сумма действующих счетов по дате счёта.' },
  paid: { title: 'Получено', unit: 'money', definition: 'Платежи за вычетом возвратов, по дате платежа.' },
  owed: {
    title: 'Не оплачено',
    unit: 'money',
    definition: 'Сколько сегодня остаётся получить по счетам, выставленным за период.',
    lowerIsBetter: true,
  },
  checked: { title: 'Проверено', unit: 'count', definition: 'Итоговые результаты слушателей по дню проверки знаний.' },
  trained: { title: 'Обучено', unit: 'count', definition: 'Сдавшие по дню проверки; каждый курс считается отдельно.' },
  pass_rate: {
    title: 'Доля сдавших',
    unit: 'percent',
    definition: 'Сдавшие среди всех, кто получил итоговый результат.',
  },
  first_try_rate: {
    title: 'С первой попытки',
    unit: 'percent',
    definition: 'Сдавшие без повторной попытки среди всех, кто получил итоговый результат.',
  },
  answers: { title: 'Ответы', unit: 'count', definition: 'Сколько раз вопрос выпал в завершённых итоговых тестах.' },
  error_rate: {
    title: 'Доля ошибок',
    unit: 'percent',
    definition: 'Неверные и пропущенные ответы среди всех ответов на вопрос.',
    lowerIsBetter: true,
  },
  renewals: {
    title: 'Истекает документов',
    unit: 'count',
    definition: 'Документы работающих сотрудников, которые ещё не продлены и не заказаны заново.',
  },
  renewal_amount: {
    title: 'Можно продать',
    unit: 'money',
    definition: 'Стоимость повторного обучения по истекающим документам в сегодняшних ценах компании.',
  },
  dispatch_days: {
    title: 'Дней до отправки',
    unit: 'days',
    definition: 'Медиана календарных дней от конца обучения группы до отправки её документов.',
    lowerIsBetter: true,
  },
  dispatched: { title: 'Отправлено групп', unit: 'count', definition: 'Группы по дню первой отправки их документов.' },
} satisfies Record<string, MeasureWording>;

export type Measure = keyof typeof WORDING;

/** Every figure of the statistics, as screens and spreadsheets name and define it. */
export const MEASURES: Record<Measure, MeasureWording> = WORDING;
