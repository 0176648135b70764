import type { Enrollment } from '@dopusk/api-client/study';
import { pathTo } from '@dopusk/roles';
import { Entry, LinkButton, Page, Panel } from '@dopusk/ui';
import { Alert, NavLink, Text, ThemeIcon } from '@mantine/core';
import { IconCheck, IconChevronRight } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { MyDocuments } from '../courses/my-documents';
import { datesOf } from '../courses/standing';
import { TestRules } from '../testing/test-rules';
import { materialPath } from './material-reader';

function TestPanel({ enrollment }: { enrollment: Enrollment }) {
  const { test, open_attempt, status, score, progress } = enrollment;
  return (
    <Panel title="Итоговый тест" description={score !== null && `Ваш результат: ${score}%`}>
      {status === 'studying' && <TestRules enrollment={enrollment} />}
      {test.available || open_attempt ? (
        <LinkButton
          size="lg"
          variant={progress === 100 || open_attempt ? 'filled' : 'default'}
          to={pathTo('courseTest', enrollment)}
        >
          {open_attempt ? 'Вернуться к тесту' : 'Перейти к тесту'}
        </LinkButton>
      ) : (
        <Text>{test.message}</Text>
      )}
      <MyDocuments enrollment={enrollment} />
    </Panel>
  );
}

export function CourseContents({ enrollment }: { enrollment: Enrollment }) {
  const { course, materials, status, progress } = enrollment;
  const unread = status === 'studying' && materials.find((material) => !material.is_read);
  return (
    <Page
      title={course.name}
      description={datesOf(enrollment)}
      width="narrow"
      back={{ to: pathTo('courses'), label: 'Мои курсы' }}
    >
      {course.is_sample && (
        <Alert role="note" color="gray" py="xs">
          Это образец курса. Он показывает, как устроено обучение, и не заменяет программу.
        </Alert>
      )}
      {unread && (
        <LinkButton size="lg" to={materialPath(enrollment, unread.id)}>
          {progress > 0 ? 'Продолжить чтение' : 'Начать читать'}
        </LinkButton>
      )}
      {materials.length > 0 && (
        <Panel flush title="Содержание">
          {materials.map(({ id, title, is_read }, index) => (
            <NavLink
              key={id}
              component={Link}
              to={materialPath(enrollment, id)}
              label={<Text>{title}</Text>}
              px="md"
              py="sm"
              style={{ borderTop: '1px solid var(--line)' }}
              leftSection={
                <ThemeIcon radius="xl" variant={is_read ? 'filled' : 'light'}>
                  {is_read ? <IconCheck size={16} role="img" aria-label="Прочитано" /> : index + 1}
                </ThemeIcon>
              }
              rightSection={<IconChevronRight size={18} aria-hidden />}
            />
          ))}
        </Panel>
      )}
      <TestPanel enrollment={enrollment} />
      <Entry to={pathTo('courseInfo', enrollment)}>Подробнее о курсе</Entry>
    </Page>
  );
}
