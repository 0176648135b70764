import { PROGRAMME_A } from './programme-a';

export const SECTIONS = [
  {
    name: 'Требования охраны труда',
    courses: ['ОТ-А', 'ОТ-Б', 'ОТ-АБ', 'ОТ-ПП', 'ОТ-СИЗ', 'ОТ-В'].map((cipher) => ({ ...PROGRAMME_A, cipher })),
  },
];
