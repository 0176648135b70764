import { MIN_PASSWORD_LENGTH } from '@dopusk/ru';
import type { InputProps } from './fields';
import { PasswordField } from './password-field';

export function NewPasswordField(props: InputProps<string>) {
  const description = `Не короче ${MIN_PASSWORD_LENGTH} знаков; подойдёт и фраза из нескольких слов`;
  return <PasswordField autoComplete="new-password" description={description} {...props} />;
}
