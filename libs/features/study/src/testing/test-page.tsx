import { useGetMyEnrollmentQuery } from '@dopusk/api-client/study';
import { useRouteIds } from '@dopusk/shell';
import { Loaded } from '@dopusk/ui';
import { RunningTest } from './running-test';
import { TestLobby } from './test-lobby';

export default function TestPage() {
  const query = useGetMyEnrollmentQuery({ id: useRouteIds<'courseTest'>().edu_group_id });
  return (
    <Loaded query={query}>
      {(enrollment) =>
        enrollment.open_attempt ? (
          <RunningTest
            key={enrollment.open_attempt.id}
            enrollment={enrollment}
            attempt={enrollment.open_attempt}
            refresh={() => void query.refetch()}
          />
        ) : (
          <TestLobby enrollment={enrollment} />
        )
      }
    </Loaded>
  );
}
