import './data-table.css';

import { UnstyledButton, VisuallyHidden } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconSelector } from '@tabler/icons-react';
import type { ReactNode } from 'react';

export interface Column<Row, Field extends string = string> {
  title: string;
  cell: (row: Row) => ReactNode;
  /**
   * `number` is aligned right, `short` never wraps, `control` holds a button or a tick and hides its title,
   * `long` goes under its title on a phone.
   */
  kind?: 'number' | 'short' | 'control' | 'long';
  sortBy?: Field;
}

interface Sorting {
  /** A field's name, with a leading minus for descending order. */
  orderBy?: string;
  onSort(orderBy: string): void;
}

const ARROWS = { ascending: IconArrowUp, descending: IconArrowDown, none: IconSelector };

function Heading<Row>({ column: { title, kind, sortBy }, sorting }: { column: Column<Row>; sorting?: Sorting }) {
  if (!sortBy || !sorting)
    return <th data-kind={kind}>{kind === 'control' ? <VisuallyHidden>{title}</VisuallyHidden> : title}</th>;
  const direction = sorting.orderBy === sortBy ? 'ascending' : sorting.orderBy === `-${sortBy}` ? 'descending' : 'none';
  const Arrow = ARROWS[direction];
  return (
    <th data-kind={kind} aria-sort={direction}>
      <UnstyledButton onClick={() => sorting.onSort(direction === 'ascending' ? `-${sortBy}` : sortBy)}>
        {title}
        <Arrow size={14} aria-hidden />
      </UnstyledButton>
    </th>
  );
}

export interface DataTableProps<Row> {
  rows: Row[];
  columns: (Column<Row> | false)[];
  sorting?: Sorting;
}

export function DataTable<Row extends { id: number }>({ rows, columns, sorting }: DataTableProps<Row>) {
  const shown = columns.filter((column) => column !== false);
  // On a phone it heads the row's card, with no label.
  const headline = shown.findIndex(({ kind }) => kind !== 'control');
  return (
    // Focusable, so that the keyboard can scroll a wide table that has no links.
    <div tabIndex={0} style={{ overflowX: 'auto', position: 'relative' }}>
      <table className="data-table">
        <thead>
          <tr>
            {shown.map((column) => (
              <Heading key={column.title} column={column} sorting={sorting} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              {shown.map(({ title, kind, cell }, index) => (
                <td
                  key={title}
                  data-kind={kind}
                  data-label={index === headline || kind === 'control' ? undefined : title}
                >
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
