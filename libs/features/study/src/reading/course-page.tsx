import { useGetMyEnrollmentQuery } from '@dopusk/api-client/study';
import { useRouteIds } from '@dopusk/shell';
import { Loaded, useListParams } from '@dopusk/ui';
import { useEffect } from 'react';
import { CourseContents } from './course-contents';
import { MaterialReader } from './material-reader';

export default function CoursePage() {
  const query = useGetMyEnrollmentQuery({ id: useRouteIds<'course'>().edu_group_id });
  const materialId = useListParams().id('material');
  // The shell leaves an open course's scroll alone; a new topic starts at its top.
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [materialId]);
  return (
    <Loaded query={query}>
      {(enrollment) =>
        materialId ? (
          <MaterialReader key={materialId} enrollment={enrollment} materialId={materialId} />
        ) : (
          <CourseContents enrollment={enrollment} />
        )
      }
    </Loaded>
  );
}
