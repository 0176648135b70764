import type { EnrollmentSummary } from '@dopusk/api-client/study';
import { NOUNS, plural } from '@dopusk/ru';
import { Facts } from '@dopusk/ui';

export function TestRules({ enrollment: { course, status, attempts_left } }: { enrollment: EnrollmentSummary }) {
  const facts = {
    Вопросов: course.test_question_count,
    Время: plural(course.test_minutes, NOUNS.minute),
    'Нужно набрать': `${course.test_pass_percent}%`,
    'Осталось попыток': status !== 'passed' && `${attempts_left} из ${course.test_attempts}`,
  };
  return <Facts columns={4} facts={facts} />;
}
