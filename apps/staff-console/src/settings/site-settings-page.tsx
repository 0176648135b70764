import { useGetSiteSettingsQuery, useUpdateSiteSettingsMutation, type SiteSettings } from '@dopusk/api-client/site';
import { GOALS, pathTo } from '@dopusk/roles';
import { CheckField, Form, Loaded, Page, Panel, ParagraphField, TextField, useApiForm, WithAside } from '@dopusk/ui';
import { Button, Code, Group, Text } from '@mantine/core';

function SiteForm({ settings }: { settings: SiteSettings }) {
  const [update] = useUpdateSiteSettingsMutation();
  const form = useApiForm({
    initialValues: {
      ...settings,
      metrica_counter_id: String(settings.metrica_counter_id ?? ''),
      script_origins: settings.script_origins.join('\n'),
    },
    submit: ({ metrica_counter_id, script_origins, ...rest }) =>
      update({
        body: {
          ...rest,
          metrica_counter_id: Number(metrica_counter_id) || null,
          script_origins: script_origins.match(/[^\s,]+/g) ?? [],
        },
      }),
    saved: 'Настройки сохранены',
  });
  return (
    <Form form={form}>
      <Panel title="Главная страница">
        <CheckField
          label="Показывать цены"
          description="Цены каталога увидит любой посетитель, в том числе из компаний, от которых они скрыты в кабинете"
          {...form.field('shows_prices')}
        />
        <ParagraphField
          label="Своя политика обработки персональных данных"
          description="Пусто — типовой текст с реквизитами центра. Строка, которая начинается с #, станет заголовком"
          {...form.field('privacy_policy')}
        />
      </Panel>
      <Panel
        title="Сторонние скрипты"
        description="Загружаются у посетителей, клиентов и слушателей через 1,5 секунды после страницы. Скрипт видит всё, что видит пользователь, поэтому подключайте только сервисы, которым доверяете. Пустое поле выключает скрипт."
      >
        <TextField label="Скрипт чата" placeholder="https://" {...form.field('chat_script_url')} />
        <TextField label="Скрипт аналитики продаж" placeholder="https://" {...form.field('sales_script_url')} />
        <TextField
          label="Номер счётчика"
          description="Яндекс Метрика. В настройках счётчика выключите Вебвизор и автоматические цели"
          mask="digits"
          {...form.field('metrica_counter_id')}
        />
        <ParagraphField
          label="Разрешённые адреса"
          description="Другие сайты, к которым обращаются скрипты, по одному в строке: https://*.example.ru, wss://chat.example.ru. Остальные браузер заблокирует"
          {...form.field('script_origins')}
        />
      </Panel>
    </Form>
  );
}

export default function SiteSettingsPage() {
  const goals = (
    <Panel
      title="Цели Метрики"
      description="Создайте в счётчике цели типа «JavaScript-событие» с этими идентификаторами."
    >
      {Object.entries(GOALS).map(([goal, { title }]) => (
        <Group key={goal} justify="space-between" gap="xs" wrap="nowrap">
          <Text size="sm">{title}</Text>
          <Code flex="none">{goal}</Code>
        </Group>
      ))}
    </Panel>
  );
  return (
    <Page
      title="Сайт и счётчики"
      description="Название, логотип и контакты на сайте берутся из настроек центра."
      actions={
        <Button component="a" href={pathTo('home')} target="_blank" variant="default">
          Открыть сайт
        </Button>
      }
    >
      <WithAside aside={goals}>
        <Loaded query={useGetSiteSettingsQuery()}>{(settings) => <SiteForm settings={settings} />}</Loaded>
      </WithAside>
    </Page>
  );
}
