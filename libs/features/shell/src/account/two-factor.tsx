import {
  useDisableTwoFactorMutation,
  useGetTwoFactorQuery,
  useRenewRecoveryCodesMutation,
  type BothFactors,
  type TwoFactorState,
} from '@dopusk/api-client/security';
import { formatDateTime } from '@dopusk/ru';
import { Facts, Form, Loaded, OtpField, PasswordField, required, useApiForm } from '@dopusk/ui';
import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { reloadPage } from '../session/page-loads';
import { Enrolment } from './enrolment';
import { RecoveryCodes } from './recovery-codes';

const FEW_CODES = 3;

interface ProofProps<Result> {
  label: string;
  consequence: string;
  submit: (body: BothFactors) => { unwrap(): Promise<Result> };
  saved: string;
  onDone: (result: Result) => unknown;
  onCancel: () => void;
}

function Proof<Result>({ label, consequence, onCancel, ...action }: ProofProps<Result>) {
  const form = useApiForm({
    initialValues: { current_password: '', otp: '' },
    rules: { current_password: required(), otp: required() },
    ...action,
  });
  const cancel = (
    <Button variant="default" onClick={onCancel}>
      Не сейчас
    </Button>
  );
  return (
    <Form form={form} submitLabel={label} secondary={cancel} warnsOnLeave={false}>
      <Text size="sm">{consequence}</Text>
      <PasswordField label="Ваш пароль" autoComplete="current-password" {...form.field('current_password')} />
      <OtpField label="Код" {...form.field('otp')} />
    </Form>
  );
}

interface EnabledProps {
  state: TwoFactorState;
  onRenewed: (recoveryCodes: string[]) => void;
  onDisabled: () => void;
}

function Enabled({ state, onRenewed, onDisabled }: EnabledProps) {
  const [renew] = useRenewRecoveryCodesMutation();
  const [disable] = useDisableTwoFactorMutation();
  const [action, setAction] = useState<'renew' | 'disable' | null>(null);
  const cancel = () => setAction(null);
  if (action === 'renew') {
    return (
      <Proof
        label="Выпустить коды"
        consequence="Прежние резервные коды перестанут действовать."
        submit={(body) => renew({ body })}
        saved="Коды выпущены"
        onDone={({ recovery_codes }) => onRenewed(recovery_codes)}
        onCancel={cancel}
      />
    );
  }
  if (action === 'disable') {
    const next = state.required
      ? 'Сотрудникам центра двухэтапный вход обязателен, поэтому его сразу придётся настроить заново. Так меняют телефон.'
      : 'Для входа будет хватать пароля. На других устройствах придётся войти заново.';
    return (
      <Proof
        label="Выключить"
        consequence={next}
        submit={(body) => disable({ body })}
        saved="Двухэтапный вход выключен"
        onDone={state.required ? reloadPage : onDisabled}
        onCancel={cancel}
      />
    );
  }
  return (
    <Stack>
      <Facts
        columns={2}
        facts={{
          Включён: state.enabled_at && formatDateTime(state.enabled_at),
          'Резервных кодов': state.recovery_codes_left,
        }}
      />
      {state.recovery_codes_left <= FEW_CODES && <Alert color="yellow">Резервных кодов мало: выпустите новые.</Alert>}
      <Group gap="xs">
        <Button variant="default" onClick={() => setAction('renew')}>
          Новые резервные коды
        </Button>
        <Button variant="default" onClick={() => setAction('disable')}>
          Выключить
        </Button>
      </Group>
    </Stack>
  );
}

export function TwoFactor({ onDone }: { onDone: () => void }) {
  const query = useGetTwoFactorQuery();
  const [codes, setCodes] = useState<string[] | null>(null);
  if (codes) return <RecoveryCodes codes={codes} onDone={onDone} />;
  return (
    <Loaded query={query}>
      {(state) =>
        state.enabled_at ? (
          <Enabled state={state} onRenewed={setCodes} onDisabled={onDone} />
        ) : (
          <Enrolment onEnrolled={setCodes} />
        )
      }
    </Loaded>
  );
}
