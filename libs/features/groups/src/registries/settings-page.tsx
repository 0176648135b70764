import {
  useGetRegistrySettingsQuery,
  useUpdateRegistrySettingsMutation,
  type RegistrySettings,
} from '@dopusk/api-client/registries';
import {
  ConfirmButton,
  DialogButton,
  FieldRow,
  Form,
  Loaded,
  Panel,
  PasswordField,
  required,
  SelectField,
  useApiForm,
  WholeNumberField,
} from '@dopusk/ui';
import { RegistriesFrame } from './registries-frame';

function KeyForm({ onDone }: { onDone: () => void }) {
  const [save] = useUpdateRegistrySettingsMutation();
  const form = useApiForm({
    initialValues: { mintrud_api_key: '' },
    rules: { mintrud_api_key: required() },
    submit: (body) => save({ body }),
    saved: 'Ключ сохранён',
    onDone,
  });
  return (
    <Form form={form} warnsOnLeave={false}>
      <PasswordField label="Ключ API" autoComplete="new-password" {...form.field('mintrud_api_key')} />
    </Form>
  );
}

function KeyPanel({ settings: { has_mintrud_api_key: hasKey, mintrud_api_enabled } }: { settings: RegistrySettings }) {
  const [save] = useUpdateRegistrySettingsMutation();
  const key = hasKey ? 'Ключ сохранён и зашифрован.' : 'Ключ не задан: его выдаёт кабинет реестра.';
  return (
    <Panel
      title="Ключ центра для реестра Минтруда"
      description={
        mintrud_api_enabled ? key : `${key} Обмен по API выключен на сервере, поэтому записи передаются файлами.`
      }
      actions={
        <>
          <DialogButton variant="default" label={hasKey ? 'Заменить ключ' : 'Задать ключ'}>
            {(close) => <KeyForm onDone={close} />}
          </DialogButton>
          {hasKey && (
            <ConfirmButton
              destructive
              label="Удалить ключ"
              question="Удалить ключ учебного центра?"
              consequence="Восстановить его будет нельзя, только ввести заново."
              onConfirm={() => save({ body: { mintrud_api_key: null } }).unwrap()}
            />
          )}
        </>
      }
    />
  );
}

function RulesForm({ settings }: { settings: RegistrySettings }) {
  const [save] = useUpdateRegistrySettingsMutation();
  const form = useApiForm({ initialValues: settings, submit: (body) => save({ body }), saved: 'Настройки сохранены' });
  return (
    <Form form={form}>
      <FieldRow>
        <WholeNumberField
          label="Минтруд: срок передачи, дней"
          description="Цель самого центра: постановление № 2464 срока не задаёт"
          {...form.field('mintrud_target_days')}
        />
        <SelectField
          label="Гражданство в файле для Минтруда"
          description="Поменяйте, если реестр не принимает иностранцев"
          options={[
            ['name', 'Название страны'],
            ['code', 'Код по ОКСМ'],
          ]}
          {...form.field('mintrud_citizenship')}
        />
      </FieldRow>
      <FieldRow columns={3}>
        <WholeNumberField label="ФРДО: срок для ДПО, дней" {...form.field('frdo_dpo_days')} />
        <WholeNumberField label="ФРДО: срок для ПО, рабочих дней" {...form.field('frdo_po_working_days')} />
        <WholeNumberField label="ФРДО: строк в одном файле" {...form.field('frdo_max_rows')} />
      </FieldRow>
    </Form>
  );
}

export default function RegistrySettingsPage() {
  return (
    <RegistriesFrame description="Ключ компании, которая обучает сама, задаётся в её реквизитах.">
      <Loaded query={useGetRegistrySettingsQuery()}>
        {(settings) => (
          <>
            <KeyPanel settings={settings} />
            <Panel title="Сроки и форматы">
              <RulesForm settings={settings} />
            </Panel>
          </>
        )}
      </Loaded>
    </RegistriesFrame>
  );
}
