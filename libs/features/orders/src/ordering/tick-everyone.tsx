import { peopleApi } from '@dopusk/api-client/people';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { Button } from '@mantine/core';
import { useState } from 'react';

interface Props {
  companyId: number;
  search?: string;
  onFound: (learnerIds: number[]) => void;
}

/** Gathers the working employees that the search finds, from every page of the list. */
export function TickEveryone({ companyId, search, onFound }: Props) {
  const [readPage, { reset }] = peopleApi.useLazyListCompanyLearnersQuery();
  const [isBusy, setBusy] = useState(false);
  async function gather() {
    const ids: number[] = [];
    for (let page = 1; ; page += 1) {
      const { data, isError } = await readPage({ id: companyId, search, page, perPage: MAX_PAGE_SIZE });
      if (isError || !data) return;
      ids.push(...data.items.map(({ id }) => id));
      if (page * MAX_PAGE_SIZE >= data.total) return onFound(ids);
    }
  }
  function start() {
    setBusy(true);
    void gather().finally(() => {
      // Or every later tick would fetch the last page again.
      reset();
      setBusy(false);
    });
  }
  return (
    <Button variant="subtle" loading={isBusy} onClick={start}>
      {search ? 'Отметить всех найденных' : 'Отметить всех в компании'}
    </Button>
  );
}
