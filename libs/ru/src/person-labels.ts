export const SEX_LABELS = { male: 'Мужской', female: 'Женский' } as const;

export const EDUCATION_LEVEL_LABELS = {
  higher: 'Высшее',
  secondary: 'Среднее профессиональное',
  incomplete_secondary: 'Незаконченное средне-профессиональное',
  incomplete_higher: 'Неоконченное высшее',
  school: 'Среднее',
  without: 'Без образования',
} as const;

export const NAME_CASE_LABELS = {
  nominative: 'Именительный',
  genitive: 'Родительный',
  dative: 'Дательный',
  accusative: 'Винительный',
  instrumental: 'Творительный',
  prepositional: 'Предложный',
} as const;

/** Citizenship is kept as an ОКСМ code. */
export const RUSSIA = '643';

export const isForeigner = ({ citizenship }: { citizenship?: string | null }) =>
  Boolean(citizenship) && citizenship !== RUSSIA;
