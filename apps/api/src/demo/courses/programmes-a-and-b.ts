import { PROGRAMME_A } from './programme-a';
import { PROGRAMME_B } from './programme-b';
import type { SampleCourse } from './sample-course';

export const PROGRAMMES_A_AND_B: SampleCourse = {
  cipher: 'ОТ-АБ',
  name: 'Охрана труда для руководителей подразделений и специалистов (программы А и Б)',
  description:
    'Две программы в одном курсе и один тест. Для начальников цехов и участков, специалистов по охране труда и членов комиссий, которым нужны обе.',
  hours: PROGRAMME_A.hours + PROGRAMME_B.hours,
  price: 320_000,
  validity_months: 36,
  mintrud_program_ids: [...PROGRAMME_A.mintrud_program_ids, ...PROGRAMME_B.mintrud_program_ids],
  test_question_count: 10,
  test_pass_percent: 80,
  test_minutes: 30,
  materials: [...PROGRAMME_A.materials, ...PROGRAMME_B.materials],
  questions: [...PROGRAMME_A.questions, ...PROGRAMME_B.questions],
};
