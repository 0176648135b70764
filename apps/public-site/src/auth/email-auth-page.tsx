import { fieldErrors, isRequestFailure } from '@dopusk/api-client';
import { useRequestSignInLinkMutation, useSignInByLinkMutation } from '@dopusk/api-client/accounts';
import { FAILED_EMAIL_LOGIN, pathTo } from '@dopusk/roles';
import { checkEmail } from '@dopusk/ru';
import { loadPage } from '@dopusk/shell';
import { Form, required, TextField, useApiForm } from '@dopusk/ui';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { AuthLinks } from './auth-links';
import { AuthPanel } from './auth-panel';
import { enter } from './enter';
import { LinkSent } from './link-sent';
import { useSecondStep } from './second-step';

const TITLE = 'Вход по ссылке';

/** It waits for a click: some mail scanners run a page's scripts too. */
function FollowLink({ token }: { token: string }) {
  const [signIn, { error }] = useSignInByLinkMutation();
  const { submit, step } = useSecondStep(signIn, enter);
  const form = useApiForm({ initialValues: {}, submit: () => submit({ token }) });
  const isDead = isRequestFailure(error) && error.status === 422 && !fieldErrors(error).otp;
  useEffect(() => {
    if (isDead) loadPage(`${pathTo('auth')}?${FAILED_EMAIL_LOGIN}`);
  }, [isDead]);
  if (step) return step;
  return (
    <AuthPanel title={TITLE} description="Остался один шаг. Ссылка сработает один раз.">
      <Form form={form} submitLabel="Войти в кабинет" warnsOnLeave={false} wideButton>
        {null}
      </Form>
    </AuthPanel>
  );
}

function RequestLink() {
  const [request, sending] = useRequestSignInLinkMutation();
  const form = useApiForm({
    initialValues: { email: '' },
    rules: { email: required(checkEmail) },
    submit: (body) => request({ body }),
  });
  if (sending.isSuccess) {
    return (
      <LinkSent
        title="Проверьте почту"
        text={`Если с адресом ${form.values.email.trim()} связана учётная запись, мы отправили на него ссылку для входа. Она действует 30 минут.`}
        onRetry={sending.reset}
      />
    );
  }
  return (
    <AuthPanel title={TITLE} description="Пришлём письмо, по которому можно войти без пароля.">
      <Form form={form} submitLabel="Получить ссылку" warnsOnLeave={false} wideButton>
        <TextField label="Почта" type="email" size="md" autoComplete="email" {...form.field('email')} />
      </Form>
      <AuthLinks links={{ 'Войти с паролем': pathTo('auth') }} />
    </AuthPanel>
  );
}

export default function EmailAuthPage() {
  const token = useSearchParams()[0].get('token');
  return token ? <FollowLink token={token} /> : <RequestLink />;
}
