import { useSignInToClassMutation } from '@dopusk/api-client/classroom';
import { CLASS_CODE_LENGTH, pathTo } from '@dopusk/roles';
import { groupsOfThree } from '@dopusk/ru';
import { forgetCopies, loadPage } from '@dopusk/shell';
import { Form, required, TextField, useApiForm } from '@dopusk/ui';
import { useLocalStorage } from '@mantine/hooks';
import { useEffect } from 'react';
import { AuthLinks } from './auth-links';
import { AuthPanel } from './auth-panel';
import { useSecondStep } from './second-step';

const NEW_NAME = Math.random().toString(36).slice(2);

export default function ClassSignInPage() {
  const [signIn] = useSignInToClassMutation();
  // It names the computer, not a person, so it outlives a sign-out.
  const [device] = useLocalStorage({ key: 'class-computer', defaultValue: NEW_NAME, getInitialValueInEffect: false });
  // The last learner may have closed the browser without signing out.
  useEffect(() => forgetCopies(), []);
  const { submit, step } = useSecondStep(signIn, (course) => loadPage(pathTo('course', course)));
  const form = useApiForm({
    initialValues: { code: '' },
    rules: { code: required() },
    submit: ({ code }) => submit({ code, device }),
  });
  if (step) return step;
  const code = form.field('code');
  return (
    <AuthPanel title="Вход по коду" description="Для занятия в классе. Код напечатан на листке с вашей фамилией.">
      <Form form={form} submitLabel="Войти" warnsOnLeave={false} wideButton>
        <TextField
          {...code}
          label="Код"
          size="xl"
          type="tel"
          autoComplete="off"
          placeholder="000 000 000"
          onChange={(text) => code.onChange(groupsOfThree(text.replace(/\D/g, '').slice(0, CLASS_CODE_LENGTH)))}
        />
      </Form>
      <AuthLinks links={{ 'Войти с паролем': pathTo('auth') }} />
    </AuthPanel>
  );
}
