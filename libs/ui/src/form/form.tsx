import { Alert, Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { UnsavedWarning } from './unsaved-warning';
import type { FormState } from './use-api-form';

interface FormProps {
  form: FormState;
  submitLabel?: string;
  submitDisabled?: boolean;
  /** Shown beside the submit button. */
  secondary?: ReactNode;
  /** Turn it off where leaving loses next to nothing. A page may have one such warning at most. */
  warnsOnLeave?: boolean;
  /** The form shows a page of a list, so another page or filter leaves it too. */
  followsQuery?: boolean;
  wideButton?: boolean;
  destructive?: boolean;
  children: ReactNode;
}

export function Form({
  form,
  submitLabel = 'Сохранить',
  submitDisabled,
  secondary,
  warnsOnLeave = true,
  followsQuery,
  wideButton,
  destructive,
  children,
}: FormProps) {
  return (
    <form noValidate onSubmit={(event) => form.onSubmit(event)}>
      <Stack>
        {children}
        {form.failure && <Alert color="red">{form.failure}</Alert>}
        <Group gap="xs">
          <Button
            type="submit"
            color={destructive ? 'red' : undefined}
            disabled={submitDisabled}
            loading={form.isSubmitting}
            fullWidth={wideButton}
            size={wideButton ? 'md' : 'sm'}
          >
            {submitLabel}
          </Button>
          {secondary}
        </Group>
      </Stack>
      {warnsOnLeave && <UnsavedWarning form={form} followsQuery={followsQuery} />}
    </form>
  );
}
