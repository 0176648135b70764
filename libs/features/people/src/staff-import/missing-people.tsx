import type { ListedLearner } from '@dopusk/api-client/people';
import { LongTable, Panel } from '@dopusk/ui';
import { Button, Checkbox } from '@mantine/core';
import { useState } from 'react';
import { DismissButton } from '../learners/employment-dialogs';
import { useSelection } from '../learners/use-selection';

/** Nobody is ticked at first: most lists name only some of the staff. */
export function MissingPeople({ people, mayDismiss }: { people: ListedLearner[]; mayDismiss: boolean }) {
  const [dismissed, setDismissed] = useState(new Set<number>());
  const selection = useSelection<ListedLearner>();
  const rows = people.filter(({ id }) => !dismissed.has(id));
  if (rows.length === 0) return null;
  const title = `Работают, но в списке их нет: ${rows.length}`;
  if (!mayDismiss)
    return (
      <Panel
        title={title}
        description="Загрузка их не затронет. Если список полный, после неё вы сможете отметить уволившихся."
      />
    );

  function forgetSelected() {
    setDismissed(new Set([...dismissed, ...selection.rows.map(({ id }) => id)]));
    selection.clear();
  }
  return (
    <Panel
      flush
      title={title}
      description="Если это был полный список, отметьте тех, кто уволился. Иначе ничего делать не нужно."
      actions={
        <>
          <Button variant="subtle" onClick={() => selection.set(rows, !selection.hasAll(rows))}>
            {selection.hasAll(rows) ? 'Снять отметки' : 'Отметить всех'}
          </Button>
          <DismissButton people={selection.rows} onDone={forgetSelected} />
        </>
      }
    >
      <LongTable
        rows={rows}
        columns={[
          {
            title: 'Сотрудник',
            cell: (person) => (
              <Checkbox
                label={person.name}
                checked={selection.hasAll([person])}
                onChange={(event) => selection.set([person], event.currentTarget.checked)}
              />
            ),
          },
          { title: 'Должность', cell: ({ position }) => position },
          { title: 'Подразделение', cell: ({ department }) => department },
        ]}
      />
    </Panel>
  );
}
