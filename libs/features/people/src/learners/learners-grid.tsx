import { useUpdateLearnersMutation, type Learner } from '@dopusk/api-client/people';
import { CardGrid, Form, TextField, useCardGrid } from '@dopusk/ui';

const COLUMNS = [
  ['last_name', 'Фамилия'],
  ['first_name', 'Имя'],
  ['middle_name', 'Отчество'],
  ['position', 'Должность'],
  ['department', 'Подразделение'],
  ['snils', 'СНИЛС'],
] as const;

/** Several cards edited at once and saved all or none. */
export function LearnersGrid({ learners, onDone }: { learners: Learner[]; onDone?: () => void }) {
  const [update] = useUpdateLearnersMutation();
  const grid = useCardGrid({
    learners,
    names: COLUMNS.map(([name]) => name),
    submit: (body) => update({ body }),
    saved: 'Изменения сохранены',
    onDone,
  });
  return (
    <Form form={grid.form} followsQuery>
      <CardGrid grid={grid} wideFrom="62em" columns="1fr 0.85fr 1fr 1.4fr 1.25fr 8.75rem">
        {(field) =>
          COLUMNS.map(([name, label]) => (
            <TextField
              key={name}
              label={label}
              mask={name === 'snils' ? 'snils' : undefined}
              placeholder=""
              {...field(name)}
            />
          ))
        }
      </CardGrid>
    </Form>
  );
}
