import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { useState } from 'react';

type ReadPage<Item> = (paging: {
  page: number;
  perPage: number;
}) => Promise<{ data?: { items: Item[]; total: number }; isError: boolean }>;

/** Gathers a whole list through a lazy query, and gives nothing if a page fails. `reset` is that query's own. */
export function useEveryPage<Item>(readPage: ReadPage<Item>, reset: () => void, onFound: (items: Item[]) => void) {
  const [isBusy, setBusy] = useState(false);
  async function gather() {
    const items: Item[] = [];
    for (let page = 1; ; page += 1) {
      const { data, isError } = await readPage({ page, perPage: MAX_PAGE_SIZE });
      if (isError || !data) return;
      items.push(...data.items);
      if (page * MAX_PAGE_SIZE >= data.total) return onFound(items);
    }
  }
  function start() {
    setBusy(true);
    void gather().finally(() => {
      // Or every later change would fetch the last page again.
      reset();
      setBusy(false);
    });
  }
  return { start, isBusy };
}
