import { useApproveRegistrationMutation, useRegisterMutation, type Registration } from '@dopusk/api-client/accounts';
import { checkNewPassword } from '@dopusk/ru';
import { Form, NewPasswordField, required, toast, useApiForm } from '@dopusk/ui';
import { Button, Group } from '@mantine/core';
import { AuthPanel } from '../auth/auth-panel';
import { CodeField, codeRule } from '../auth/code-field';
import { enter } from '../auth/enter';
import { forgetPromo } from './promo';

export function ApprovalStep({ details, onBack }: { details: Registration; onBack: () => void }) {
  const [approve] = useApproveRegistrationMutation();
  const [register, sending] = useRegisterMutation();
  const form = useApiForm({
    initialValues: { code: '', password: '' },
    rules: { code: codeRule, password: required(checkNewPassword) },
    submit: (values) => approve({ body: { ...values, email: details.email } }),
    onDone(user) {
      forgetPromo();
      enter(user);
    },
  });
  const resend = () =>
    register({ body: details }).then(({ error }) => error ?? toast.success('Новое письмо отправлено'));
  return (
    <AuthPanel title="Подтвердите почту" description={`Мы отправили письмо на ${details.email}.`}>
      <Form form={form} submitLabel="Создать кабинет" warnsOnLeave={false} wideButton>
        <CodeField label="Код из письма" description="Он действует 15 минут" {...form.field('code')} />
        <NewPasswordField label="Пароль" {...form.field('password')} />
      </Form>
      <Group gap="xs" grow preventGrowOverflow={false}>
        <Button variant="default" loading={sending.isLoading} onClick={() => void resend()}>
          Отправить ещё раз
        </Button>
        <Button variant="default" onClick={onBack}>
          Изменить данные
        </Button>
      </Group>
    </AuthPanel>
  );
}
