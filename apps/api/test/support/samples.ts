import { formatSnils, innCheckDigit, snilsCheckDigits } from '@dopusk/ru';

let serial = 0;
const digits = (length) => String(++serial).padStart(length, '0');

/** Region 00 does not exist, so these belong to nobody. */
export function newInn() {
  const leading = digits(9);
  return leading + innCheckDigit(leading);
}

export function newSnils() {
  const leading = `9${digits(8)}`;
  return formatSnils(leading + snilsCheckDigits(leading));
}

export const newEmail = () => `person${digits(1)}@example.test`;

export const CENTRE = {
  name: 'Учебный центр «Опора»',
  full_name: 'Автономная некоммерческая организация дополнительного профессионального образования «Опора»',
  short_legal_name: 'АНО ДПО «Опора»',
  inn: '0000987651',
  kpp: '000001001',
  legal_address: '600000, г. Владимир, ул. Учебная, д. 1',
  city: 'Владимир',
  director_name: 'Орлова Мария Сергеевна',
  director_position: 'Директор',
  accountant_name: 'Белова Анна Ильинична',
  bank_name: 'АО «Пробный банк»',
  bik: '040099777',
  settlement_account: '40703810900000054321',
  correspondent_account: '30101810700000000777',
  licence_number: 'Л035-00000-00/00000001',
  licence_date: '2022-04-05',
  accreditation_number: '0001',
  support_email: 'help@example.test',
  time_zone: 'Europe/Moscow',
  vat_rate: null,
};

export const COMMISSION = {
  name: 'Основная комиссия',
  order_number: '7-ОТ',
  order_date: '2029-01-15',
  members: [
    { role: 'chair', name: 'Орлова Мария Сергеевна', position: 'директор' },
    { role: 'deputy', name: 'Громов Илья Петрович', position: 'заместитель директора' },
    { role: 'member', name: 'Зайцева Ольга Львовна', position: 'преподаватель' },
  ],
};

export const RIGHT = 'Верно';

/** Four questions of five, three right to pass, 20 minutes, two attempts. Right answers start with `RIGHT`. */
export const courseInput = (changes = {}) => ({
  name: 'Общие вопросы охраны труда',
  cipher: `ОТ-${digits(1)}`,
  hours: 16,
  price: 1_250_50,
  validity_months: 36,
  mintrud_program_ids: [3],
  test_question_count: 4,
  test_pass_percent: 75,
  test_minutes: 20,
  test_attempts: 2,
  materials: ['Права работника', 'Обязанности работодателя'].map((title) => ({ title, html: `<p>${title}</p>` })),
  questions: [1, 2, 3, 4, 5].map((number) => ({
    title: `Вопрос ${number}`,
    explanation: `Пояснение ${number}`,
    answers: [
      { title: RIGHT, is_right_answer: true },
      { title: 'Ошибка', is_right_answer: false },
      { title: 'Заблуждение', is_right_answer: false },
    ],
  })),
  ...changes,
});

/** In alphabetical order, as lists and protocols show them. */
const SURNAMES = ['Антонов', 'Борисов', 'Волков', 'Гусев', 'Данилов'];

export const learnerInput = (index = 0) => ({
  last_name: SURNAMES[index % SURNAMES.length],
  first_name: 'Пётр',
  middle_name: 'Ильич',
  position: 'Электросварщик',
  snils: newSnils(),
  email: newEmail(),
});
