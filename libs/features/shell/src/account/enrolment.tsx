import { useBeginTwoFactorMutation, useConfirmTwoFactorMutation, type TwoFactorKey } from '@dopusk/api-client/security';
import { Form, PasswordConfirm, required, TextField, useApiForm } from '@dopusk/ui';
import { Anchor, Button, Code, Text } from '@mantine/core';
import { useState } from 'react';

interface FirstCodeProps {
  appKey: TwoFactorKey;
  onEnrolled: (recoveryCodes: string[]) => void;
  onRestart: () => void;
}

function FirstCode({ appKey, onEnrolled, onRestart }: FirstCodeProps) {
  const [confirm] = useConfirmTwoFactorMutation();
  const form = useApiForm({
    initialValues: { otp: '' },
    rules: { otp: required() },
    submit: (body) => confirm({ body }),
    saved: 'Двухэтапный вход включён',
    onDone: ({ recovery_codes }) => onEnrolled(recovery_codes),
  });
  const restart = (
    <Button variant="default" onClick={onRestart}>
      Начать заново
    </Button>
  );
  return (
    <Form form={form} submitLabel="Включить" secondary={restart} warnsOnLeave={false}>
      <Text size="sm">
        Отсканируйте QR-код приложением или введите в нём ключ. Если приложение на этом же устройстве,{' '}
        <Anchor href={appKey.uri} inherit underline="always">
          откройте ключ в нём
        </Anchor>
        .
      </Text>
      <img src={appKey.qr_code} alt="QR-код с ключом" width={220} height={220} style={{ alignSelf: 'center' }} />
      <Code fz="sm" ta="center" py={6} style={{ userSelect: 'all' }}>
        {appKey.secret.replace(/.{4}(?=.)/g, '$& ')}
      </Code>
      <TextField
        label="Код из приложения"
        mask="digits"
        size="md"
        autoComplete="one-time-code"
        {...form.field('otp')}
      />
    </Form>
  );
}

export function Enrolment({ onEnrolled }: Pick<FirstCodeProps, 'onEnrolled'>) {
  const [begin] = useBeginTwoFactorMutation();
  const [appKey, setAppKey] = useState<TwoFactorKey | null>(null);
  if (appKey) return <FirstCode appKey={appKey} onEnrolled={onEnrolled} onRestart={() => setAppKey(null)} />;
  return (
    <PasswordConfirm
      label="Настроить"
      consequence="При входе понадобится ещё и код с вашего телефона, поэтому чужому одного пароля не хватит. Установите приложение для одноразовых кодов, например Яндекс Ключ или Google Authenticator. На других устройствах придётся войти заново."
      submit={(body) => begin({ body })}
      onDone={setAppKey}
    />
  );
}
