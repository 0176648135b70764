import { asksForOtp } from '@dopusk/api-client';
import { Form, OtpField, required, useApiForm } from '@dopusk/ui';
import { Button, Text } from '@mantine/core';
import { useState } from 'react';
import { AuthPanel } from './auth-panel';

type Sent<Result> = { unwrap(): Promise<Result> };

function SecondStep({ send, onBack }: { send: (otp: string) => Sent<unknown>; onBack: () => void }) {
  const form = useApiForm({ initialValues: { otp: '' }, rules: { otp: required() }, submit: ({ otp }) => send(otp) });
  return (
    <AuthPanel title="Подтвердите вход" description="В этой учётной записи включён двухэтапный вход.">
      <Form form={form} submitLabel="Подтвердить" warnsOnLeave={false} wideButton>
        <OtpField label="Код" autoFocus {...form.field('otp')} />
      </Form>
      <Text size="sm" c="dimmed">
        Нет ни телефона, ни резервных кодов? Попросите учебный центр сбросить двухэтапный вход.
      </Text>
      <Button variant="subtle" onClick={onBack}>
        Назад
      </Button>
    </AuthPanel>
  );
}

/** Sends a sign-in of any kind. If the account needs a code, `step` is the screen that sends it again with one. */
export function useSecondStep<Body extends object, Result>(
  call: (arg: { body: Body }) => Sent<Result>,
  onDone: (result: Result) => unknown,
) {
  const [held, hold] = useState<Body | null>(null);
  const submit = (body: Body): Sent<unknown> => ({
    unwrap: () =>
      call({ body })
        .unwrap()
        .then(onDone, (error: unknown) => {
          if (!asksForOtp(error)) throw error;
          hold(body);
        }),
  });
  const step = held && <SecondStep send={(otp) => submit({ ...held, otp })} onBack={() => hold(null)} />;
  return { submit, step };
}
