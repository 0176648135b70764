import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Form } from './form';
import { PasswordField } from './password-field';
import { required } from './rules';
import { useApiForm } from './use-api-form';

interface PasswordConfirmProps<Result> {
  label: string;
  /** What will happen. */
  consequence: ReactNode;
  submit: (body: { current_password: string }) => { unwrap(): Promise<Result> };
  saved?: string;
  onDone: (result: Result) => unknown;
  onCancel?: () => void;
}

/** Asks for the user's own password before an action that an open session alone may not take. */
export function PasswordConfirm<Result>({ label, consequence, onCancel, ...action }: PasswordConfirmProps<Result>) {
  const form = useApiForm({
    initialValues: { current_password: '' },
    rules: { current_password: required() },
    ...action,
  });
  const cancel = onCancel && (
    <Button variant="default" onClick={onCancel}>
      Не сейчас
    </Button>
  );
  return (
    <Form form={form} submitLabel={label} secondary={cancel} warnsOnLeave={false}>
      <Text size="sm">{consequence}</Text>
      <PasswordField label="Ваш пароль" autoComplete="current-password" {...form.field('current_password')} />
    </Form>
  );
}
