import { PasswordInput } from '@mantine/core';
import type { InputProps } from './fields';

export function PasswordField({
  value,
  onChange,
  ...props
}: InputProps<string> & { autoComplete: 'current-password' | 'new-password' }) {
  return (
    <PasswordInput
      size="md"
      {...props}
      data-field={props.name}
      visibilityToggleButtonProps={{ 'aria-label': 'Показать или скрыть символы' }}
      value={value ?? ''}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}
