import { useGetDateWarningsQuery, useGetGroupPeriodQuery } from '@dopusk/api-client/groups';
import { addMonths, formatPeriod, NOUNS, plural } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import { hasFailed, PartFailure } from '@dopusk/ui';
import { Alert, Button, Group, Text } from '@mantine/core';

export interface Period {
  start_date: string;
  end_date: string;
}

/** A year that is still being typed, such as 0020, is not worth asking about. */
export const isPlausible = (date: string) => date >= '2000' && date < '2099';

const isSame = (first: Period, second: Period) =>
  first.start_date === second.start_date && first.end_date === second.end_date;

const keysOf = ([id = 0, ...others]: number[]) => ({ id, withGroupIds: others.join(',') });

interface Props {
  /** Groups of one course that are to share the dates. */
  groupIds: number[];
  dates: Period;
  onPick: (dates: Period) => void;
}

function Proposal({ groupIds, dates, onPick }: Props) {
  const today = useCentreDate()();
  const query = useGetGroupPeriodQuery({
    ...keysOf(groupIds),
    date: isPlausible(dates.start_date) ? dates.start_date : today,
  });
  const { data } = query;
  if (!data || hasFailed(query)) return <PartFailure what="подходящие даты" query={query} />;
  const { free_period, hours, working_days } = data;
  const days = plural(working_days, NOUNS.workingDay);
  const period = formatPeriod(free_period.start_date, free_period.end_date);
  return (
    <Group gap="xs">
      <Text size="sm" c="dimmed">
        {plural(hours, NOUNS.hour)} — это {days}
        {isSame(data, free_period) ? ': ' : '. Слушатели заняты на других курсах, ближайшие свободные даты: '}
        {period}
      </Text>
      {!isSame(dates, free_period) && (
        <Button variant="light" size="compact-sm" onClick={() => onPick(free_period)}>
          Подставить
        </Button>
      )}
    </Group>
  );
}

export function DateWarnings({ groupIds, dates: { start_date, end_date } }: Omit<Props, 'onPick'>) {
  const isWhole = isPlausible(start_date) && start_date <= end_date && end_date <= addMonths(start_date, 36);
  const query = useGetDateWarningsQuery(
    { ...keysOf(groupIds), startDate: start_date, endDate: end_date },
    { skip: !isWhole },
  );
  const { data } = query;
  if (isWhole && hasFailed(query)) return <PartFailure what="замечания к датам" query={query} />;
  if (!isWhole || !data?.warnings.length) return null;
  return (
    <Alert role="status" color="yellow">
      {data.warnings.map((warning) => (
        <div key={warning}>{warning}</div>
      ))}
    </Alert>
  );
}

/** The dates that the course's hours give, and what is amiss with the typed ones. */
export function DateAdvice({ isProposing = true, ...props }: Props & { isProposing?: boolean }) {
  return (
    <>
      {isProposing && <Proposal {...props} />}
      <DateWarnings groupIds={props.groupIds} dates={props.dates} />
    </>
  );
}
