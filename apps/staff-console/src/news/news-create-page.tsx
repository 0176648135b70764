import { usePublishNewsMutation } from '@dopusk/api-client/news';
import { pathTo } from '@dopusk/roles';
import { Form, Page, Panel, ParagraphField, required, TextField, useApiForm } from '@dopusk/ui';
import { useNavigate } from 'react-router-dom';

export default function NewsCreatePage() {
  const navigate = useNavigate();
  const [publish] = usePublishNewsMutation();
  const form = useApiForm({
    initialValues: { message: '', link: '' },
    rules: { message: required() },
    submit: (body) => publish({ body }),
    saved: 'Новость разослана',
    onDone: () => navigate(pathTo('notifications')),
  });
  return (
    <Page
      title="Новость для клиентов"
      description="В уведомлениях она появится сразу. Письма уйдут днём, вместе с другими уведомлениями."
      back={{ to: pathTo('notifications'), label: 'Новости' }}
      width="narrow"
    >
      <Panel>
        <Form form={form} submitLabel="Разослать всем клиентам">
          <ParagraphField label="Текст новости" description="До 800 знаков" {...form.field('message')} />
          <TextField
            label="Ссылка"
            description="Адрес с https:// или страница кабинета, например /bid-create-catalog"
            {...form.field('link')}
          />
        </Form>
      </Panel>
    </Page>
  );
}
