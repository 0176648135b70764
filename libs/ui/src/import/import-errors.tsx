import { DownloadButton } from '../actions/download-button';
import { Panel } from '../layout/panel';
import { LongTable } from '../list/long-table';

export interface RowError {
  row: number;
  column: string;
  column_letter: string | null;
  message: string;
}

/** The `result` of any import's job. */
export interface ImportResult {
  created: number;
  updated: number;
  unchanged: number;
  errors: RowError[];
}

export function ImportErrors({ jobId, errors }: { jobId: number; errors: RowError[] }) {
  if (errors.length === 0) return null;
  return (
    <Panel
      flush
      title="Ошибки"
      description="Строки и столбцы названы так же, как в вашем файле."
      actions={<DownloadButton url={`/api/v1/jobs/${jobId}/errors`}>Скачать ошибки</DownloadButton>}
    >
      <LongTable
        rows={errors.map((error, id) => ({ ...error, id }))}
        columns={[
          { title: 'Строка', kind: 'short', cell: ({ row }) => `Строка ${row}` },
          {
            title: 'Столбец',
            cell: ({ column, column_letter }) => (column_letter ? `${column} (${column_letter})` : column),
          },
          { title: 'Ошибка', cell: ({ message }) => message },
        ]}
      />
    </Panel>
  );
}
