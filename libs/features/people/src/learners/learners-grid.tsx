import './learners-grid.css';

import { useUpdateLearnersMutation, type Learner } from '@dopusk/api-client/people';
import { checkSnils, fullName } from '@dopusk/ru';
import { CheckField, Form, optional, required, TextField, useApiForm } from '@dopusk/ui';
import { Stack } from '@mantine/core';
import { useState } from 'react';

const COLUMNS = [
  ['last_name', 'Фамилия'],
  ['first_name', 'Имя'],
  ['middle_name', 'Отчество'],
  ['position', 'Должность'],
  ['department', 'Подразделение'],
  ['snils', 'СНИЛС'],
] as const;

/** Only the edited cells are sent, so that a colleague's changes to the others survive. */
const editedCells = (row: Learner, before?: Learner) => ({
  id: row.id,
  ...Object.fromEntries(COLUMNS.filter(([name]) => row[name] !== before?.[name]).map(([name]) => [name, row[name]])),
});

/** Several cards edited at once and saved all or none. */
export function LearnersGrid({ learners, onDone }: { learners: Learner[]; onDone?: () => void }) {
  const [update] = useUpdateLearnersMutation();
  const [saved, setSaved] = useState(learners);
  const form = useApiForm({
    initialValues: { learners, is_correction: true },
    rules: { learners: { last_name: required(), first_name: required(), snils: optional(checkSnils) } },
    submit: (values) =>
      update({ body: { ...values, learners: values.learners.map((row, index) => editedCells(row, saved[index])) } }),
    saved: 'Изменения сохранены',
    onDone() {
      setSaved(form.values.learners);
      onDone?.();
    },
  });
  return (
    <Form form={form} followsQuery>
      <Stack gap={6}>
        {saved.map((learner, index) => (
          <fieldset key={learner.id} className="learners-grid-row" aria-label={fullName(learner)}>
            {COLUMNS.map(([name, label]) => (
              <TextField
                key={name}
                label={label}
                mask={name === 'snils' ? 'snils' : undefined}
                placeholder=""
                {...form.field(`learners.${index}.${name}`)}
              />
            ))}
          </fieldset>
        ))}
      </Stack>
      <CheckField label="Это исправление ошибок: не записывать в историю" {...form.field('is_correction')} />
    </Form>
  );
}
