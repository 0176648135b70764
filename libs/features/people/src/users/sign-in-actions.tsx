import type { User } from '@dopusk/api-client/accounts';
import { useEndUserSessionsMutation, useResetTwoFactorMutation } from '@dopusk/api-client/security';
import { ADMIN, hasRole } from '@dopusk/roles';
import { useUser } from '@dopusk/shell';
import { ConfirmButton, DialogButton, PasswordConfirm } from '@dopusk/ui';
import { Group } from '@mantine/core';

/** What the admin does for someone who has lost a device. */
export function SignInActions({ user }: { user: Pick<User, 'id' | 'name' | 'two_factor' | 'open_sessions'> }) {
  const viewer = useUser();
  const [endSessions] = useEndUserSessionsMutation();
  const [reset] = useResetTwoFactorMutation();
  const { id, name } = user;
  if (!hasRole(viewer, ADMIN) || viewer.id === id) return null;
  return (
    <Group gap="xs">
      {user.open_sessions > 0 && (
        <ConfirmButton
          label="Завершить сеансы"
          question={`Завершить сеансы пользователя «${name}»?`}
          consequence="На всех устройствах придётся войти заново. Пароль останется прежним."
          onConfirm={() => endSessions({ id }).unwrap()}
        />
      )}
      {user.two_factor && (
        <DialogButton variant="default" label="Сбросить двухэтапный вход" title={`Сбросить двухэтапный вход: ${name}?`}>
          {(close) => (
            <PasswordConfirm
              label="Сбросить"
              consequence="Сначала убедитесь, что просит сам владелец: лично или перезвонив ему. Его сеансы завершатся, а для входа будет хватать пароля."
              submit={(body) => reset({ id, body })}
              saved="Двухэтапный вход сброшен"
              onDone={close}
              onCancel={close}
            />
          )}
        </DialogButton>
      )}
    </Group>
  );
}
