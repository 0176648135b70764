import { required, TextField, type InputProps } from '@dopusk/ui';

export const codeRule = required((code) => (code.length === 6 ? undefined : 'Нужно 6 цифр'));

export function CodeField(props: InputProps<string>) {
  return <TextField mask="digits" size="md" autoComplete="one-time-code" {...props} />;
}
