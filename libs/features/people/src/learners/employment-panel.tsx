import { useListLearnerHistoryQuery, type HistoryEntry, type Learner } from '@dopusk/api-client/people';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { formatDate } from '@dopusk/ru';
import { DialogButton, Entry, Loaded, Panel } from '@dopusk/ui';
import { Group, Stack, Text } from '@mantine/core';
import { DismissButton, named, RehireForm, SurnameForm, TransferButton } from './employment-dialogs';

function describe({ kind, old_value, new_value }: HistoryEntry): string {
  const change = `${old_value} → ${new_value ?? 'не указано'}`;
  const texts: Record<HistoryEntry['kind'], string> = {
    position: `Должность: ${change}`,
    department: `Подразделение: ${change}`,
    last_name: `Фамилия: ${change}`,
    dismissed: 'Увольнение',
    rehired: 'Повторный приём',
    moved_in: `Перевод из компании ${old_value}`,
    moved_out: `Перевод в компанию ${new_value}`,
  };
  return texts[kind];
}

function History({ learner, entries }: { learner: Learner; entries: HistoryEntry[] }) {
  const firstRehire = entries.findLast(({ kind }) => kind === 'rehired');
  const hiredOn = firstRehire ? firstRehire.old_value : learner.hired_on;
  if (entries.length === 0 && !hiredOn)
    return (
      <Text size="sm" c="dimmed">
        Здесь появятся переводы, смена фамилии и увольнение.
      </Text>
    );
  return (
    <Stack gap="xs" fz="sm">
      {entries.map((entry) => (
        <Entry key={entry.id} note={formatDate(entry.date)}>
          {describe(entry)}
        </Entry>
      ))}
      {hiredOn && <Entry note={formatDate(hiredOn)}>Приём на работу</Entry>}
    </Stack>
  );
}

export function EmploymentPanel({ learner }: { learner: Learner }) {
  const history = useListLearnerHistoryQuery({ id: learner.id, perPage: MAX_PAGE_SIZE });
  const people = [named(learner)];
  return (
    <Panel title="История работы">
      <Loaded query={history}>{({ items }) => <History learner={learner} entries={items} />}</Loaded>
      <Group gap="xs">
        {learner.dismissed_on ? (
          <DialogButton variant="default" label="Принять снова">
            {(close) => <RehireForm learner={learner} close={close} />}
          </DialogButton>
        ) : (
          <>
            <TransferButton people={people} companyId={learner.company_id} />
            <DismissButton people={people} />
          </>
        )}
        <DialogButton variant="default" label="Сменить фамилию">
          {(close) => <SurnameForm learner={learner} close={close} />}
        </DialogButton>
      </Group>
    </Panel>
  );
}
