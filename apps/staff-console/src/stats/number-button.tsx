import { MEASURES } from '@dopusk/ru';
import { UnstyledButton } from '@mantine/core';
import { formatFigure } from './figure-text';
import { useRowsParams, type RowsChoice } from './use-stats-view';

/** A number that opens the rows it is made of. */
export function NumberButton({ value, rows }: { value?: number | null; rows: RowsChoice }) {
  const { show } = useRowsParams();
  const text = formatFigure(rows.measure, value);
  if (typeof value !== 'number') return text;
  return (
    <UnstyledButton
      className="stat-number"
      title="Из чего сложилось"
      aria-label={`${MEASURES[rows.measure].title}: ${text}`}
      aria-haspopup="dialog"
      onClick={() => show(rows)}
    >
      {text}
    </UnstyledButton>
  );
}
