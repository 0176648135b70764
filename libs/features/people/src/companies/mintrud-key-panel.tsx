import { useSetMintrudKeyMutation, type Company } from '@dopusk/api-client/people';
import { ConfirmButton, DialogButton, Form, Panel, PasswordField, required, useApiForm } from '@dopusk/ui';

function KeyForm({ id, onDone }: { id: number; onDone: () => void }) {
  const [save] = useSetMintrudKeyMutation();
  const form = useApiForm({
    initialValues: { mintrud_api_key: '' },
    rules: { mintrud_api_key: required() },
    submit: (body) => save({ id, body }),
    saved: 'Ключ сохранён',
    onDone,
  });
  return (
    <Form form={form} warnsOnLeave={false}>
      <PasswordField label="Ключ API" autoComplete="new-password" {...form.field('mintrud_api_key')} />
    </Form>
  );
}

export function MintrudKeyPanel({ company: { id, name, has_mintrud_api_key: hasKey } }: { company: Company }) {
  const [save] = useSetMintrudKeyMutation();
  return (
    <Panel
      title="Ключ реестра Минтруда"
      description={
        hasKey
          ? 'Ключ сохранён и зашифрован. Посмотреть его нельзя, можно только заменить.'
          : 'Ключ не задан. Он нужен, только если компания сама обучает своих работников.'
      }
      actions={
        <>
          <DialogButton variant="default" label={hasKey ? 'Заменить ключ' : 'Задать ключ'}>
            {(close) => <KeyForm id={id} onDone={close} />}
          </DialogButton>
          {hasKey && (
            <ConfirmButton
              destructive
              label="Удалить ключ"
              question={`Удалить ключ ${name}?`}
              consequence="Восстановить его будет нельзя, только ввести заново."
              onConfirm={() => save({ id, body: { mintrud_api_key: null } }).unwrap()}
            />
          )}
        </>
      }
    />
  );
}
