import type { SampleTemplate } from './sample-company.schemas';

/** What clients see until the admin saves a template. */
export const DEFAULT_TEMPLATE: SampleTemplate = {
  is_shown: true,
  name: 'ООО «Пример»',
  description:
    'Небольшое производство, где у каждого своя программа: руководитель изучает общие вопросы охраны труда, ' +
    'рабочие — безопасные методы работы и первую помощь. Все люди здесь вымышлены.',
  employees: [
    {
      name: 'Иванов Иван Иванович',
      position: 'Директор',
      course_name: 'Общие вопросы охраны труда',
      standing: 'trained',
    },
    {
      name: 'Петрова Анна Сергеевна',
      position: 'Специалист по охране труда',
      course_name: 'Оказание первой помощи пострадавшим',
      standing: 'expiring',
    },
    {
      name: 'Сидоров Пётр Алексеевич',
      position: 'Электрогазосварщик',
      course_name: 'Безопасные методы и приёмы выполнения работ',
      standing: 'studying',
    },
    {
      name: 'Смирнова Ольга Павловна',
      position: 'Кладовщик',
      course_name: 'Применение средств индивидуальной защиты',
      standing: 'untrained',
    },
  ],
};
