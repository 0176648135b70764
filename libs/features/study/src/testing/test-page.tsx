import { OwnHeader, useRouteIds } from '@dopusk/shell';
import { Loaded } from '@dopusk/ui';
import { useState } from 'react';
import { useEnrollment } from '../courses/use-enrollment';
import { RunningTest } from './running-test';
import { TestLobby } from './test-lobby';

export default function TestPage() {
  const query = useEnrollment(useRouteIds<'courseTest'>().edu_group_id);
  const [hasSat, setSat] = useState(false);
  if (query.currentData?.open_attempt && !hasSat) setSat(true);
  return (
    <>
      {!query.currentData && <OwnHeader />}
      <Loaded query={query}>
        {(enrollment) =>
          enrollment.open_attempt ? (
            <RunningTest
              key={enrollment.open_attempt.id}
              enrollment={enrollment}
              attempt={enrollment.open_attempt}
              receivedAt={query.receivedAt}
              refresh={() => void query.refetch()}
            />
          ) : (
            <TestLobby enrollment={enrollment} isJustFinished={hasSat} />
          )
        }
      </Loaded>
    </>
  );
}
