import { useSignInMutation, type CurrentUser, type SignIn } from '@dopusk/api-client/session';
import { FAILED_EMAIL_LOGIN, pathTo } from '@dopusk/roles';
import { useCentre } from '@dopusk/shell';
import { Form, PasswordField, required, TextField, useApiForm } from '@dopusk/ui';
import { useSearchParams } from 'react-router-dom';
import { AuthLinks } from './auth-links';
import { AuthPanel } from './auth-panel';
import { DemoAccounts } from './demo-accounts';
import { enter } from './enter';
import { FailedLinkAlert } from './failed-link-alert';
import { useSecondStep } from './second-step';

export default function SignInPage() {
  const [signIn] = useSignInMutation();
  const [params] = useSearchParams();
  const { is_demo } = useCentre();
  const { submit, step } = useSecondStep<SignIn, CurrentUser>(signIn, (user) => enter(user, params.get('next')));
  // A refusal has its toast already.
  const signInToDemo = (body: SignIn) =>
    void submit(body)
      .unwrap()
      .catch(() => undefined);
  const form = useApiForm({
    initialValues: { login: '', password: '' },
    rules: { login: required(), password: required() },
    submit,
  });
  if (step) return step;
  return (
    <AuthPanel title="Вход" description="Логин и пароль есть в письме от учебного центра или у вашего работодателя.">
      {params.has(FAILED_EMAIL_LOGIN) && <FailedLinkAlert />}
      <Form form={form} submitLabel="Войти" warnsOnLeave={false} wideButton>
        <TextField
          label="Логин"
          description="Или подтверждённые почта либо телефон"
          size="md"
          autoComplete="username"
          autoCapitalize="none"
          {...form.field('login')}
        />
        <PasswordField label="Пароль" autoComplete="current-password" {...form.field('password')} />
      </Form>
      <AuthLinks
        links={{
          'Не помню пароль': pathTo('restorePassword'),
          'Вход по ссылке': pathTo('emailAuth'),
          'Вход по коду': pathTo('classSignIn'),
          Регистрация: pathTo('registration'),
        }}
      />
      {is_demo && <DemoAccounts onChoose={signInToDemo} />}
    </AuthPanel>
  );
}
