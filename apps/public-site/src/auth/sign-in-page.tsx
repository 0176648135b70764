import { useSignInMutation, type CurrentUser } from '@dopusk/api-client/session';
import { pathAfterSignIn } from '@dopusk/roles';
import { loadPage, useCentre } from '@dopusk/shell';
import { Form, PasswordField, required, TextField, useApiForm } from '@dopusk/ui';
import { useSearchParams } from 'react-router-dom';
import { AuthPanel } from './auth-panel';
import { DemoAccounts } from './demo-accounts';

export default function SignInPage() {
  const [signIn] = useSignInMutation();
  const [params] = useSearchParams();
  const { is_demo } = useCentre();
  const enter = (user?: CurrentUser) => user && loadPage(pathAfterSignIn(user, params.get('next')));
  const form = useApiForm({
    initialValues: { login: '', password: '' },
    rules: { login: required(), password: required() },
    submit: (body) => signIn({ body }),
    onDone: enter,
  });
  return (
    <AuthPanel title="Вход" description="Логин и пароль есть в письме от учебного центра или у вашего работодателя.">
      <Form form={form} submitLabel="Войти" warnsOnLeave={false} wideButton>
        <TextField label="Логин" size="md" autoComplete="username" autoCapitalize="none" {...form.field('login')} />
        <PasswordField label="Пароль" autoComplete="current-password" {...form.field('password')} />
      </Form>
      {is_demo && <DemoAccounts onChoose={(body) => void signIn({ body }).then(({ data }) => enter(data))} />}
    </AuthPanel>
  );
}
