import type { Enrollment } from '@dopusk/api-client/study';
import { pathTo } from '@dopusk/roles';
import { formatDate } from '@dopusk/ru';
import { useUser } from '@dopusk/shell';
import { LinkButton, Page, Panel } from '@dopusk/ui';
import { Alert, Text } from '@mantine/core';
import { useEffect, useEffectEvent } from 'react';
import { MyDocuments } from '../courses/my-documents';
import { datesOf } from '../courses/standing';
import { Contents, topicPath } from '../player/contents';
import { DrillPanel, SampleNote } from '../player/course-notes';
import { MyReview } from '../reviews/my-review';
import { OpenSurveys } from '../reviews/open-surveys';
import { ClassExit } from '../testing/class-exit';
import { TestRules } from '../testing/test-rules';

function TestPanel({ enrollment }: { enrollment: Enrollment }) {
  const { course, test, open_attempt, status, score, progress, theory_passed_on } = enrollment;
  const hasTest = course.test_question_count > 0;
  return (
    <Panel title={hasTest ? 'Итоговый тест' : 'Итог'} description={score !== null && `Ваш результат: ${score}%`}>
      {status === 'studying' && !theory_passed_on && !enrollment.is_dismissed && (
        <TestRules course={course} attemptsLeft={enrollment.attempts_left} />
      )}
      {open_attempt && <Text>Тест уже идёт.</Text>}
      {!open_attempt && !test.available && (
        <Text>{status === 'passed' && !hasTest ? 'Курс пройден.' : test.message}</Text>
      )}
      {!open_attempt && test.available && (
        <LinkButton size="lg" variant={progress === 100 ? 'filled' : 'default'} to={pathTo('courseTest', enrollment)}>
          Перейти к тесту
        </LinkButton>
      )}
      <MyDocuments enrollment={enrollment} />
    </Panel>
  );
}

/** Where the learner stopped, or else the first topic that is left. */
function topicToResume({ materials, last_material_id }: Enrollment) {
  const unread = materials.filter(({ is_read }) => !is_read);
  return unread.find(({ id }) => id === last_material_id) ?? unread[0];
}

function MainAction({ enrollment }: { enrollment: Enrollment }) {
  const { open_attempt, status, progress, last_material_id, theory_passed_on } = enrollment;
  if (open_attempt) {
    return (
      <LinkButton size="lg" to={pathTo('courseTest', enrollment)}>
        Вернуться к тесту
      </LinkButton>
    );
  }
  const topic = status === 'studying' && !theory_passed_on && !enrollment.is_dismissed && topicToResume(enrollment);
  return (
    topic && (
      <LinkButton size="lg" to={topicPath(pathTo('course', enrollment), topic)}>
        {progress > 0 || last_material_id ? 'Продолжить чтение' : 'Начать читать'}
      </LinkButton>
    )
  );
}

export function CourseContents({ enrollment, refresh }: { enrollment: Enrollment; refresh: () => void }) {
  const { course, materials, status, practice_passed_on, open_attempt, is_dismissed, test } = enrollment;
  const isLeaving = useUser().in_class && (status !== 'studying' || enrollment.theory_passed_on !== null);
  const coursePath = pathTo('course', enrollment);
  // A bookmark and a SCORM module change the standing without the app's knowing.
  const catchUp = useEffectEvent(refresh);
  useEffect(() => catchUp(), []);
  return (
    <Page
      title={course.name}
      description={datesOf(enrollment)}
      width="narrow"
      back={{ to: pathTo('courses'), label: 'Мои курсы' }}
    >
      {course.is_sample && <SampleNote />}
      {is_dismissed && test.reason !== 'dismissed' && (
        <Alert color="yellow">Материалы закрыты: вы больше не числитесь в компании, которая заказала обучение.</Alert>
      )}
      {isLeaving && <ClassExit />}
      <MainAction enrollment={enrollment} />
      {!is_dismissed && <Contents topics={materials} coursePath={coursePath} />}
      {enrollment.has_drill && !open_attempt && <DrillPanel coursePath={coursePath} />}
      <TestPanel enrollment={enrollment} />
      {course.needs_practice && (practice_passed_on || status === 'studying') && (
        <Panel
          title="Очная практика"
          description={
            practice_passed_on
              ? `Пройдена ${formatDate(practice_passed_on)}.`
              : 'Без неё курс не будет зачтён. О дате и месте спросите работодателя или учебный центр.'
          }
        />
      )}
      <MyReview enrollment={enrollment} />
      {status === 'passed' && <OpenSurveys />}
      <LinkButton variant="subtle" to={pathTo('courseInfo', enrollment)}>
        Подробнее о курсе
      </LinkButton>
    </Page>
  );
}
