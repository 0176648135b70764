import type { HelpArticle, NewHelpArticle } from '@dopusk/api-client/help';
import { RichTextField } from '@dopusk/authoring';
import { ROLE_TITLES, ROLES, STAFF, type Role } from '@dopusk/roles';
import {
  CheckField,
  ConfirmButton,
  Form,
  Page,
  Panel,
  required,
  SelectField,
  TextField,
  useApiForm,
  WithAside,
  type FieldProps,
} from '@dopusk/ui';
import { Checkbox, Stack } from '@mantine/core';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { useCategories } from './use-categories';

interface ArticleEditorProps {
  article?: HelpArticle;
  words: { page: string; title: string; text: string; saved: string };
  listPath: string;
  save: (body: NewHelpArticle) => { unwrap(): Promise<unknown> };
  remove: () => Promise<unknown>;
}

function AudienceField({ name, value, error, onChange }: FieldProps<Role[]>) {
  return (
    <Checkbox.Group
      label="Кому показывать"
      description="Без клиента и слушателя текст попадёт в базу знаний"
      value={value}
      error={error}
      onChange={(chosen) => onChange(ROLES.filter((role) => chosen.includes(role)))}
    >
      <Stack gap="xs" my="xs">
        {ROLES.map((role) => (
          <Checkbox key={role} value={role} label={ROLE_TITLES[role]} data-field={name} />
        ))}
      </Stack>
    </Checkbox.Group>
  );
}

export function ArticleEditor({ article, words, listPath, save, remove }: ArticleEditorProps) {
  const navigate = useNavigate();
  const isForStaff = useSearchParams()[0].get('for') === 'staff';
  const categories = (useCategories().data?.items ?? []).map(({ id, name }) => [id, name] as const);
  const audience: Role[] = article?.audience ?? [...(isForStaff ? STAFF : ROLES)];
  const form = useApiForm({
    initialValues: {
      title: article?.title ?? '',
      html: article?.html ?? '',
      category_id: article?.category_id ?? null,
      audience,
      draft: article?.draft ?? false,
    },
    rules: { title: required(), html: required() },
    submit: (values) => save(values),
    saved: words.saved,
    onDone: () => navigate(listPath),
  });
  const deletion = article && (
    <ConfirmButton
      destructive
      label="Удалить"
      question={`Удалить «${article.title}»?`}
      consequence="Вернуть текст будет нельзя. Чтобы только скрыть его, отметьте «Черновик»."
      onConfirm={() => remove().then(() => navigate(listPath))}
    />
  );
  const settings = (
    <Panel>
      <SelectField label="Раздел" options={[[null, 'Без раздела'], ...categories]} {...form.field('category_id')} />
      <AudienceField {...form.field('audience')} />
      <CheckField label="Черновик" description="Его видит только администратор" {...form.field('draft')} />
    </Panel>
  );
  return (
    <Page
      title={words.page}
      description={
        article?.is_shipped &&
        'Этот текст обновляется вместе с программой. Если вы его измените, обновления перестанут его трогать.'
      }
      back={{ to: listPath, label: 'Помощь' }}
      actions={deletion}
    >
      <Form form={form}>
        <WithAside aside={settings}>
          <Panel>
            <TextField label={words.title} {...form.field('title')} />
            <RichTextField label={words.text} {...form.field('html')} />
          </Panel>
        </WithAside>
      </Form>
    </Page>
  );
}
