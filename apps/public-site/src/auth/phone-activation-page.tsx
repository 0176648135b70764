import { useApprovePhoneMutation, useSendPhoneCodeMutation } from '@dopusk/api-client/accounts';
import { pathTo } from '@dopusk/roles';
import { Form, toast, useApiForm } from '@dopusk/ui';
import { Button } from '@mantine/core';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { AuthLinks } from './auth-links';
import { AuthPanel } from './auth-panel';
import { CodeField, codeRule } from './code-field';

const TITLE = 'Подтверждение телефона';
const TO_CABINET = { 'Перейти в кабинет': pathTo('auth') };

function EnterCode({ signed_email, phoneEnding }: { signed_email: string; phoneEnding: string }) {
  const [approve, approval] = useApprovePhoneMutation();
  const [send, sending] = useSendPhoneCodeMutation();
  const form = useApiForm({
    initialValues: { code: '' },
    rules: { code: codeRule },
    submit: ({ code }) => approve({ body: { signed_email, code } }),
  });
  const resend = () =>
    send({ body: { signed_email } }).then(({ data }) => data && toast.success('Новый код отправлен'));
  if (approval.isSuccess) {
    return (
      <AuthPanel title="Телефон подтверждён" description="Теперь по нему можно входить и восстанавливать пароль.">
        <Button component="a" href={pathTo('auth')} size="md">
          Перейти в кабинет
        </Button>
      </AuthPanel>
    );
  }
  return (
    <AuthPanel title={TITLE} description={`Мы отправили SMS на номер, который оканчивается на ${phoneEnding}.`}>
      <Form form={form} submitLabel="Подтвердить" warnsOnLeave={false} wideButton>
        <CodeField label="Код из SMS" description="Он действует 15 минут" {...form.field('code')} />
      </Form>
      <Button variant="default" size="md" loading={sending.isLoading} onClick={() => void resend()}>
        Отправить код ещё раз
      </Button>
    </AuthPanel>
  );
}

/** The SMS waits for a click, so that a mail scanner sends none. */
function Activation({ signed_email }: { signed_email: string }) {
  const [send] = useSendPhoneCodeMutation();
  const [phoneEnding, setPhoneEnding] = useState<string>();
  const form = useApiForm({
    initialValues: {},
    submit: () => send({ body: { signed_email } }),
    onDone: ({ phone_ending }) => setPhoneEnding(phone_ending),
  });
  if (phoneEnding) return <EnterCode signed_email={signed_email} phoneEnding={phoneEnding} />;
  return (
    <AuthPanel title={TITLE} description="Пришлём код на телефон, указанный в вашей учётной записи.">
      <Form form={form} submitLabel="Получить код" warnsOnLeave={false} wideButton>
        {null}
      </Form>
      <AuthLinks links={TO_CABINET} />
    </AuthPanel>
  );
}

export default function PhoneActivationPage() {
  const signedEmail = useSearchParams()[0].get('signed_email');
  if (signedEmail) return <Activation signed_email={signedEmail} />;
  return (
    <AuthPanel
      title={TITLE}
      description="Откройте ссылку из письма целиком или выберите «Почта и телефон» в меню профиля."
    >
      <AuthLinks links={TO_CABINET} />
    </AuthPanel>
  );
}
