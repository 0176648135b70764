import {
  useListGroupLearnersQuery,
  useUpdateGroupLearnersMutation,
  type GroupLearner,
} from '@dopusk/api-client/groups';
import { EDUCATION_LEVEL_LABELS, SEX_LABELS } from '@dopusk/ru';
import { CardGrid, DateField, Form, Loaded, Pager, SelectField, TextField, useCardGrid } from '@dopusk/ui';
import { Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';

const PER_PAGE = 20;
const TEXTS = [
  ['last_name', 'Фамилия'],
  ['first_name', 'Имя'],
  ['middle_name', 'Отчество'],
  ['position', 'Должность'],
] as const;
const NAMES = [...TEXTS.map(([name]) => name), 'snils', 'birth_date', 'sex', 'education_level'] as const;

const choices = (labels: Record<string, string>) => [[null, '—'] as const, ...Object.entries(labels)];

interface GridProps {
  groupId: number;
  learners: GroupLearner[];
  pager: ReactNode;
  onDone: () => void;
}

function Grid({ groupId, learners, pager, onDone }: GridProps) {
  const [update] = useUpdateGroupLearnersMutation();
  const grid = useCardGrid({
    learners,
    names: NAMES,
    submit: (body) => update({ id: groupId, body }),
    saved: 'Данные сохранены',
    onDone,
  });
  return (
    <Form form={grid.form} warnsOnLeave={false}>
      <Text size="sm">Изменятся анкеты сотрудников. Уже выданные документы исправляют отдельно.</Text>
      <CardGrid grid={grid} wideFrom="75em" columns="1fr 0.85fr 1fr 1.3fr 8.75rem 8.25rem 7rem 1.2fr" pager={pager}>
        {(field) => (
          <>
            {TEXTS.map(([name, label]) => (
              <TextField key={name} label={label} {...field(name)} />
            ))}
            <TextField label="СНИЛС" mask="snils" placeholder="" {...field('snils')} />
            <DateField label="Дата рождения" {...field('birth_date')} />
            <SelectField label="Пол" options={choices(SEX_LABELS)} {...field('sex')} />
            <SelectField label="Образование" options={choices(EDUCATION_LEVEL_LABELS)} {...field('education_level')} />
          </>
        )}
      </CardGrid>
    </Form>
  );
}

/** All that papers and registries need to know of a group's people. */
export function DetailsGrid({ groupId, close }: { groupId: number; close: () => void }) {
  const [page, setPage] = useState(1);
  return (
    <Loaded query={useListGroupLearnersQuery({ id: groupId, page, perPage: PER_PAGE })}>
      {(data) => (
        <Grid
          key={page}
          groupId={groupId}
          learners={data.items}
          pager={<Pager data={data} onPage={setPage} />}
          onDone={() => data.total <= PER_PAGE && close()}
        />
      )}
    </Loaded>
  );
}
