import { useGetStaffRuleQuery, useSetStaffRuleMutation } from '@dopusk/api-client/security';
import { DialogButton, Facts, Loaded, Panel, PasswordConfirm } from '@dopusk/ui';

export function TwoFactorPanel() {
  const [setRule] = useSetStaffRuleMutation();
  return (
    <Panel title="Двухэтапный вход" description="Код из приложения на телефоне в дополнение к паролю.">
      <Loaded query={useGetStaffRuleQuery()}>
        {({ required, not_enrolled }) => {
          const label = required ? 'Не требовать' : 'Сделать обязательным';
          const consequence = required
            ? 'Кто уже включил двухэтапный вход, у того он останется.'
            : 'Сотрудники, которые его не включили, не смогут работать, пока не настроят приложение. Сначала включите его себе, в меню профиля.';
          return (
            <>
              <Facts
                facts={{
                  'Сотрудникам центра': required ? 'Обязателен' : 'По желанию',
                  'Ещё не включили': not_enrolled.map(({ name }) => name).join(', '),
                }}
              />
              <DialogButton variant="default" label={label} title="Двухэтапный вход для сотрудников">
                {(close) => (
                  <PasswordConfirm
                    label={label}
                    consequence={consequence}
                    submit={(proof) => setRule({ body: { ...proof, required: !required } })}
                    saved="Правило сохранено"
                    onDone={close}
                    onCancel={close}
                  />
                )}
              </DialogButton>
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}
