import { peopleApi } from '@dopusk/api-client/people';
import { useEveryPage } from '@dopusk/ui';
import { Button } from '@mantine/core';

interface Props {
  companyId: number;
  search?: string;
  onFound: (learnerIds: number[]) => void;
}

/** Gathers the working employees that the search finds, from every page of the list. */
export function TickEveryone({ companyId, search, onFound }: Props) {
  const [readPage, { reset }] = peopleApi.useLazyListCompanyLearnersQuery();
  const { start, isBusy } = useEveryPage(
    (paging) => readPage({ id: companyId, search, ...paging }),
    reset,
    (learners) => onFound(learners.map(({ id }) => id)),
  );
  return (
    <Button variant="subtle" loading={isBusy} onClick={start}>
      {search ? 'Отметить всех найденных' : 'Отметить всех в компании'}
    </Button>
  );
}
