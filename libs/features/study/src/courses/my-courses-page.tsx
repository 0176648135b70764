import { useListMyEnrollmentsQuery, type EnrollmentSummary } from '@dopusk/api-client/study';
import { pathTo } from '@dopusk/roles';
import { useDeviceCopy, useUser } from '@dopusk/shell';
import { LinkButton, Page, Paged, StatusBadge, useListParams } from '@dopusk/ui';
import { Anchor, Progress, Stack, Text, Title } from '@mantine/core';
import { IconSchool } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { DueBriefings } from './due-briefings';
import { MyDocuments } from './my-documents';
import { datesOf, standingOf } from './standing';

function CourseCard({ enrollment }: { enrollment: EnrollmentSummary }) {
  const { course, status, progress, score } = enrollment;
  return (
    <Stack component="article" aria-label={course.name} className="panel" p={{ base: 'md', sm: 'lg' }} gap="sm">
      <div>
        <StatusBadge status={standingOf(enrollment)} />
        <Title order={2} mt={6}>
          <Anchor component={Link} to={pathTo('course', enrollment)} inherit c="inherit">
            {course.name}
          </Anchor>
        </Title>
        <Text size="sm" c="dimmed" mt={2}>
          {datesOf(enrollment)}
        </Text>
      </div>
      {status === 'studying' && !enrollment.is_dismissed && (
        <>
          <Progress value={progress} aria-label="Прочитано" />
          <LinkButton size="md" to={pathTo('course', enrollment)}>
            {progress > 0 || score !== null ? 'Продолжить' : 'Начать обучение'}
          </LinkButton>
        </>
      )}
      {status === 'failed' && (
        <Text size="sm">Удостоверение не выдаётся. О повторной проверке знаний спросите работодателя.</Text>
      )}
      <MyDocuments enrollment={enrollment} />
    </Stack>
  );
}

export default function MyCoursesPage() {
  const list = useListParams([]);
  const query = useDeviceCopy(`courses:${list.page}`, useListMyEnrollmentsQuery({ page: list.page, perPage: 20 }));
  const { in_class } = useUser();
  const links = !in_class && (
    <>
      <LinkButton variant="default" to={pathTo('myBriefings')}>
        Инструктажи
      </LinkButton>
      <LinkButton variant="default" to={pathTo('myDocuments')}>
        Мои документы
      </LinkButton>
    </>
  );
  return (
    <Page title="Мои курсы" width="narrow" actions={links}>
      {!in_class && <DueBriefings />}
      <Paged
        query={query}
        list={list}
        empty={{
          icon: IconSchool,
          title: 'Курсов пока нет',
          text: 'Курс появится здесь, когда вас запишут в заявку и её оплатят.',
        }}
      >
        {(enrollments) => (
          <Stack>
            {enrollments.map((enrollment) => (
              <CourseCard key={enrollment.id} enrollment={enrollment} />
            ))}
          </Stack>
        )}
      </Paged>
    </Page>
  );
}
