import type { EnrollmentSummary } from '@dopusk/api-client/study';
import { useUser } from '@dopusk/shell';
import { Text } from '@mantine/core';
import { lazy, Suspense } from 'react';

const IssuedDocuments = lazy(() => import('./issued-documents'));

function Awaited() {
  return (
    <Text size="sm" c="dimmed">
      Удостоверение появится здесь, когда учебный центр оформит протокол.
    </Text>
  );
}

/** The learner's certificate for a course, or word of when it will come. */
export function MyDocuments({ enrollment }: { enrollment: EnrollmentSummary }) {
  const { in_class } = useUser();
  if (enrollment.status !== 'passed') return null;
  if (in_class)
    return <Text ta="center">Удостоверение получит ваш работодатель, когда учебный центр оформит протокол.</Text>;
  return enrollment.recorded ? (
    <Suspense>
      <IssuedDocuments groupId={enrollment.edu_group_id} whileNone={<Awaited />} />
    </Suspense>
  ) : (
    <Awaited />
  );
}
