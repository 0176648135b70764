import type { StaffPreview } from '@dopusk/api-client/people';
import { formatDate } from '@dopusk/ru';
import { Entry, LongTable, Panel, type ImportResult } from '@dopusk/ui';

const numbered = <Item extends { row: number }>(items: Item[]) => items.map((item) => ({ ...item, id: item.row }));
const shownOf = (shown: number, total: number) => shown < total && `Показаны первые ${shown} из ${total}.`;
const NAME = {
  title: 'Сотрудник',
  cell: ({ name, row }: { name: string; row: number }) => <Entry note={`Строка ${row}`}>{name}</Entry>,
};

export function PlannedChanges({ preview, result }: { preview: StaffPreview; result: ImportResult }) {
  const { created = [], updated = [] } = preview;
  return (
    <>
      {updated.length > 0 && (
        <Panel flush title="Изменятся" description={shownOf(updated.length, result.updated)}>
          <LongTable
            rows={numbered(updated)}
            columns={[
              NAME,
              {
                title: 'Изменения',
                cell: ({ changes }) => (
                  <div>
                    {changes.map(({ title, from, to }) => (
                      <div key={title}>
                        {title}: {from && `${from} → `}
                        <b>{to ?? 'нет'}</b>
                      </div>
                    ))}
                  </div>
                ),
              },
            ]}
          />
        </Panel>
      )}
      {created.length > 0 && (
        <Panel flush title="Новые сотрудники" description={shownOf(created.length, result.created)}>
          <LongTable
            rows={numbered(created)}
            columns={[
              NAME,
              { title: 'Должность', cell: ({ position }) => position },
              { title: 'Подразделение', cell: ({ department }) => department },
              { title: 'СНИЛС', kind: 'short', cell: ({ snils }) => snils },
              { title: 'Дата рождения', kind: 'short', cell: ({ birth_date }) => birth_date && formatDate(birth_date) },
            ]}
          />
        </Panel>
      )}
    </>
  );
}
