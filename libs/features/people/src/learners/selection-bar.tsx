import type { Employee } from '@dopusk/api-client/people';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { DialogButton } from '@dopusk/ui';
import { Button, Checkbox, Group } from '@mantine/core';
import { DismissButton, named, TransferButton } from './employment-dialogs';
import { LearnersGrid } from './learners-grid';
import type { useSelection } from './use-selection';

interface SelectionBarProps {
  companyId: number;
  selection: ReturnType<typeof useSelection<Employee>>;
  /** Those on the page who can be ticked. */
  shown: Employee[];
}

export function SelectionBar({ companyId, selection, shown }: SelectionBarProps) {
  const { rows, clear } = selection;
  const people = rows.map(named);
  return (
    <Group gap="xs" w="100%" mih={36}>
      <Checkbox
        mr="sm"
        label={rows.length > 0 ? `Отмечено: ${rows.length}` : 'Отметить всех на странице'}
        checked={selection.hasAll(shown)}
        indeterminate={rows.length > 0 && !selection.hasAll(shown)}
        onChange={() => selection.set(shown, !selection.hasAll(shown))}
      />
      {rows.length > 0 && (
        <>
          <DialogButton
            variant="default"
            label="Изменить"
            title="Анкеты"
            dialogSize="70rem"
            disabled={rows.length > MAX_PAGE_SIZE}
          >
            {() => <LearnersGrid learners={rows} onDone={clear} />}
          </DialogButton>
          <TransferButton people={people} companyId={companyId} onDone={clear} />
          <DismissButton people={people} onDone={clear} />
          <Button variant="subtle" onClick={clear}>
            Снять отметки
          </Button>
        </>
      )}
    </Group>
  );
}
