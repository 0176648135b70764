import { readinessOf } from './readiness';

const CARD = {
  position: 'Слесарь',
  education_level: 'higher',
  snils: '1',
  citizenship: null,
  birth_date: '1990-01-01',
};
const GRADE = { fields: [{ label: 'Разряд', default_value: null }], with_photo: false };
const TOO_LITTLE = 'нужно среднее профессиональное или высшее образование';

const assess = (document_kind, card, more = {}) =>
  readinessOf({
    course: { document_kind, mintrud_program_ids: [] },
    rules: { fields: [], with_photo: false },
    learner: { ...CARD, ...card },
    hasFailed: false,
    ...more,
  });

test.each([
  ['labor_safety', { position: null }, {}, ['не указана должность']],
  ['labor_safety', { position: null }, { hasFailed: true }, ['не указана должность']],
  ['labor_safety', { education_level: 'without' }, {}, []],
  ['qualification', { position: null }, {}, []],
  ['qualification', { education_level: null }, {}, ['не указано образование']],
  ['qualification', { education_level: 'school' }, {}, [TOO_LITTLE]],
  ['diploma', { education_level: 'without' }, {}, [TOO_LITTLE]],
  ['diploma', { education_level: 'without' }, { hasFailed: true }, []],
  ['diploma', { education_level: 'secondary' }, {}, []],
  ['worker', { education_level: 'without' }, {}, []],
  ['worker', {}, { rules: GRADE }, ['не заполнено поле «Разряд»']],
  ['worker', {}, { rules: GRADE, details: { field_values: { Разряд: '3' } } }, []],
  ['worker', {}, { rules: { ...GRADE, with_photo: true }, hasFailed: true }, []],
  ['worker', {}, { rules: { fields: [], with_photo: true } }, ['нет фотографии']],
])('%s with %j and %j lacks %j', (kind, card, more, lacks) => {
  expect(assess(kind, card, more).lacks).toEqual(lacks);
});

test('unfinished education and what only a registry needs warn without stopping', () => {
  expect(assess('diploma', { education_level: 'incomplete_higher', snils: null, birth_date: null })).toEqual({
    lacks: [],
    warnings: [
      expect.stringContaining('СНИЛС'),
      expect.stringContaining('дата рождения'),
      expect.stringContaining('не окончено'),
    ],
  });
});

test.each([
  ['worker', '9', [expect.stringContaining('ФРДО не примет «9» в поле «Разряд»')]],
  ['worker', '4 разряда', []],
  ['worker', '', []],
  ['qualification', '9', []],
])('%s with the grade «%s» warns %j', (kind, grade, warnings) => {
  expect(assess(kind, {}, { rules: GRADE, details: { field_values: { Разряд: grade } } }).warnings).toEqual(warnings);
});
