import { useState } from 'react';

/** Ticked rows, which stay ticked across pages and searches. */
export function useSelection<Row extends { id: number }>() {
  const [ticked, setTicked] = useState(new Map<number, Row>());
  return {
    rows: [...ticked.values()],
    hasAll: (rows: Row[]) => rows.length > 0 && rows.every(({ id }) => ticked.has(id)),
    set: (rows: Row[], isTicked: boolean) => {
      const next = new Map(ticked);
      for (const row of rows) {
        if (isTicked) next.set(row.id, row);
        else next.delete(row.id);
      }
      setTicked(next);
    },
    clear: () => setTicked(new Map()),
  };
}
