import { TextField, type InputProps } from './fields';

/** It has no mask, since a recovery code has letters. */
export function OtpField(props: InputProps<string> & { autoFocus?: boolean }) {
  return (
    <TextField
      description="Шесть цифр из приложения или один из резервных кодов"
      size="md"
      autoComplete="one-time-code"
      autoCapitalize="none"
      {...props}
    />
  );
}
