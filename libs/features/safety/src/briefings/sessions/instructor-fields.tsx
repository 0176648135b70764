import { FieldRow, required, TextField, type FieldProps } from '@dopusk/ui';

export const INSTRUCTOR_RULES = { instructor_name: required(), instructor_position: required() };

export function InstructorFields({ name, position }: Record<'name' | 'position', FieldProps<string | null>>) {
  return (
    <FieldRow>
      <TextField label="Кто проводит" placeholder="ФИО полностью" {...name} />
      <TextField label="Должность проводящего" {...position} />
    </FieldRow>
  );
}
