import { useGetCalendarQuery } from '@dopusk/api-client/groups';
import { pathTo } from '@dopusk/roles';
import { PartFailure } from '@dopusk/ui';
import { Alert, Anchor } from '@mantine/core';
import { Link } from 'react-router-dom';

export function CalendarWarning() {
  const query = useGetCalendarQuery();
  const year = query.data?.missing_years[0];
  if (!year) return <PartFailure what="производственный календарь" query={query} />;
  return (
    <Alert role="note" color="yellow" title={`Нет производственного календаря на ${year} год`}>
      Даты считаются без переносов выходных.{' '}
      <Anchor component={Link} inherit underline="always" to={`${pathTo('calendar')}?year=${year}`}>
        Заполнить календарь
      </Anchor>
    </Alert>
  );
}
