import type { Stage } from '../stage';
import { bidStory, type BidPlan } from './bid-story';
import type { Outcome } from './studying';

const listed = (...surnames: string[]) =>
  Object.fromEntries<Outcome>(surnames.map((surname) => [surname, 'untouched']));

/** Two companies with the same course and dates share a flow. */
const SHARED_PERIOD = { start: -5, end: 40 };

const BIDS: BidPlan[] = [
  // Its certificates have expired.
  {
    customer: 'karkas',
    lines: { 'ОТ-ПП': { Никитин: 'flawless', Поляков: 'passed', Захарова: 'passed', Ковалёв: 'passed_on_retry' } },
    created: -1185,
    registered: -1185,
    paid: -1182,
    training: { dated: -1181, start: -1178, end: -1172, tested: -1173, issued: -1172 },
    completed: -1170,
  },
  // Its certificates expire within a month.
  {
    customer: 'veresk',
    lines: { 'ОТ-А': { Демидов: 'passed', Панова: 'flawless', Крылов: 'flawless' } },
    created: -1090,
    registered: -1089,
    paid: -1085,
    training: { dated: -1084, start: -1082, end: -1072, tested: -1073, issued: -1072 },
    completed: -1068,
  },
  // Completed at the branch, with the papers sent by post.
  {
    customer: 'kolos',
    lines: { 'ОТ-АБ': { Савельев: 'passed', Ильина: 'flawless' } },
    office: 'novosib',
    byPost: true,
    created: -150,
    registered: -150,
    paid: -146,
    training: { dated: -145, start: -142, end: -130, tested: -131, issued: -130, delivered: -121 },
    completed: -120,
  },
  {
    sample: 'finished',
    customer: 'karkas',
    lines: {
      'ОТ-А': {
        Орлова: 'flawless',
        Кузнецов: 'passed',
        Фёдоров: 'passed',
        Никитин: 'passed_on_retry',
        Поляков: 'failed',
      },
    },
    created: -66,
    registered: -65,
    paid: -62,
    training: { dated: -61, start: -58, end: -48, tested: -49, issued: -48 },
    completed: -45,
  },
  // Delivered, not yet completed; another member of the holding paid.
  {
    customer: 'veresk-mebel',
    payer: 'veresk',
    lines: {
      'ОТ-СИЗ': { Титов: 'passed', Ершов: 'flawless', Сафина: 'flawless', Котов: 'passed_on_retry', Ли: 'passed' },
    },
    comment: 'Счёт просим выставить на управляющую компанию.',
    created: -38,
    registered: -37,
    paid: -33,
    training: { dated: -32, start: -28, end: -20, tested: -21, issued: -20 },
  },
  {
    customer: 'karkas',
    lines: { 'ОТ-СИЗ': listed('Гусев', 'Абрамова') },
    created: -30,
    registered: -30,
    cancelled: -27,
  },
  // Issued, and waiting for the post.
  {
    customer: 'krovlya',
    lines: { 'ОТ-В': { Суханов: 'flawless', Медведев: 'passed', Юсупов: 'flawless', Зуев: 'passed' } },
    byPost: true,
    created: -24,
    registered: -23,
    paid: -19,
    training: { dated: -18, start: -14, end: -3, tested: -4, issued: -3 },
  },
  // In progress, with results that await their documents.
  {
    customer: 'karkas',
    lines: {
      'ОТ-Б': {
        Орлова: 'untouched',
        Кузнецов: 'untouched',
        Никитин: 'flawless',
        Ковалёв: 'passed',
        Гусев: 'failed',
        Денисов: 'retrying',
        Рахимов: 'reading',
      },
    },
    created: -13,
    registered: -12,
    paid: -9,
    training: { ...SHARED_PERIOD, dated: -8, tested: -2 },
  },
  {
    customer: 'kolos',
    lines: { 'ОТ-Б': { Куликов: 'passed', Власова: 'passed_on_retry', Ахметова: 'reading', Блинов: 'untouched' } },
    office: 'novosib',
    created: -11,
    registered: -11,
    paid: -8,
    training: { ...SHARED_PERIOD, dated: -7, tested: -1 },
  },
  // Planned.
  {
    customer: 'karkas',
    lines: { 'ОТ-В': listed('Рахимов', 'Семёнов', 'Денисов') },
    byPost: true,
    comment: 'Бригада вернётся с объекта через неделю, раньше начинать не нужно.',
    created: -7,
    registered: -7,
    paid: -4,
    training: { dated: -3, start: 7, end: 21 },
  },
  // Paid, with no dates.
  {
    customer: 'veresk-sklad',
    lines: { 'ОТ-АБ': listed('Щербакова', 'Рябов'), 'ОТ-ПП': listed('Фомин', 'Петросян', 'Чернов') },
    created: -6,
    registered: -5,
    paid: -1,
  },
  // Unpaid.
  {
    customer: 'karkas',
    lines: {
      'ОТ-ПП': listed('Никитин', 'Поляков', 'Захарова', 'Ковалёв'),
      'ОТ-СИЗ': listed('Ковалёв', 'Гусев', 'Абрамова'),
    },
    created: -3,
    registered: -2,
  },
  { customer: 'dvor', lines: { 'ОТ-А': listed('Анисимова', 'Прохоров') }, created: -2, registered: -2 },
  { sample: 'draft', customer: 'karkas', lines: { 'ОТ-А': listed('Кузнецов', 'Поляков', 'Захарова') }, created: -1 },
];

export const bidStories = (stage: Stage) => BIDS.map((plan) => bidStory(stage, plan));
