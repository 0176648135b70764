import { useState } from 'react';
import { DataTable, type DataTableProps } from './data-table';
import { Pager } from './paged-list';

const PER_PAGE = 20;

/** A table of rows that are already loaded, a page at a time. */
export function LongTable<Row extends { id: number }>({ rows, columns }: DataTableProps<Row>) {
  const [chosen, setPage] = useState(1);
  const page = Math.max(1, Math.min(chosen, Math.ceil(rows.length / PER_PAGE)));
  const items = rows.slice((page - 1) * PER_PAGE, page * PER_PAGE);
  return (
    <>
      <DataTable rows={items} columns={columns} />
      <Pager data={{ items, page, per_page: PER_PAGE, total: rows.length }} onPage={setPage} />
    </>
  );
}
