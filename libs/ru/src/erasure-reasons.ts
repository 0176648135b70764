export const ERASURE_REASON_TITLES = {
  consent_withdrawn: 'Отзыв согласия на обработку',
  demanded: 'Требование субъекта данных',
  purpose_achieved: 'Достижение цели обработки',
  unlawful: 'Выявлена неправомерная обработка',
  term_ended: 'Истечение срока хранения',
};
