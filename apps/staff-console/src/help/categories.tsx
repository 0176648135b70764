import {
  useCreateHelpCategoryMutation,
  useDeleteHelpCategoryMutation,
  useMoveHelpCategoryMutation,
  useRenameHelpCategoryMutation,
  type HelpCategory,
} from '@dopusk/api-client/help';
import { MoveButtons } from '@dopusk/authoring';
import {
  ConfirmButton,
  DialogButton,
  Form,
  PagedTable,
  Panel,
  required,
  TextField,
  useApiForm,
  useListParams,
} from '@dopusk/ui';
import { Group } from '@mantine/core';
import { useCategories } from './use-categories';

function CategoryForm({ category, onDone }: { category?: HelpCategory; onDone: () => void }) {
  const [create] = useCreateHelpCategoryMutation();
  const [rename] = useRenameHelpCategoryMutation();
  const form = useApiForm({
    initialValues: { name: category?.name ?? '' },
    rules: { name: required() },
    submit: (body) => (category ? rename({ id: category.id, body }) : create({ body })),
    saved: 'Раздел сохранён',
    onDone,
  });
  return (
    <Form form={form} warnsOnLeave={false}>
      <TextField label="Название" {...form.field('name')} />
    </Form>
  );
}

export function Categories() {
  const query = useCategories();
  const [move] = useMoveHelpCategoryMutation();
  const [remove] = useDeleteHelpCategoryMutation();
  const actionsOf = (category: HelpCategory) => (
    <Group gap="xs" justify="flex-end" wrap="nowrap">
      <DialogButton variant="default" size="xs" label="Переименовать">
        {(close) => <CategoryForm category={category} onDone={close} />}
      </DialogButton>
      <ConfirmButton
        destructive
        label="Удалить"
        button={{ size: 'xs' }}
        question={`Удалить раздел «${category.name}»?`}
        consequence="Его статьи и вопросы останутся, но без раздела."
        onConfirm={() => remove({ id: category.id }).unwrap()}
      />
      <MoveButtons
        {...category}
        order={query.data?.items ?? []}
        move={(category_id, next_category_id) => move({ body: { category_id, next_category_id } })}
      />
    </Group>
  );
  return (
    <Panel
      flush
      title="Разделы"
      description="Читатель видит только те, в которых есть что-то для его роли."
      actions={
        <DialogButton variant="default" label="Новый раздел">
          {(close) => <CategoryForm onDone={close} />}
        </DialogButton>
      }
    >
      <PagedTable
        query={query}
        list={useListParams([])}
        empty={{ title: 'Разделов пока нет', text: 'Нажмите «Новый раздел», чтобы разложить статьи по темам.' }}
        columns={[
          { title: 'Раздел', cell: ({ name }) => name },
          { title: 'Действия', kind: 'control', cell: actionsOf },
        ]}
      />
    </Panel>
  );
}
