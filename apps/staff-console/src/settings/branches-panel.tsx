import {
  useCreateBranchMutation,
  useDeleteBranchMutation,
  useListBranchesQuery,
  useUpdateBranchMutation,
  type Branch,
  type BranchInput,
} from '@dopusk/api-client/platform';
import { MAX_PAGE_SIZE, NOVOSIB_GEO } from '@dopusk/roles';
import {
  ConfirmButton,
  DialogButton,
  Entry,
  FieldRow,
  Form,
  Loaded,
  Panel,
  required,
  TextField,
  useApiForm,
} from '@dopusk/ui';
import { Group } from '@mantine/core';

function BranchForm({ branch, onDone }: { branch?: Branch; onDone: () => void }) {
  const [create] = useCreateBranchMutation();
  const [update] = useUpdateBranchMutation();
  const [remove] = useDeleteBranchMutation();
  const initialValues: BranchInput = branch ?? { geo: '', name: '', city: '' };
  const form = useApiForm({
    initialValues,
    rules: { geo: required(), name: required(), city: required() },
    submit: (body) => (branch ? update({ id: branch.id, body }) : create({ body })),
    saved: 'Филиал сохранён',
    onDone,
  });
  const removal = branch && (
    <ConfirmButton
      destructive
      label="Удалить"
      question={`Удалить «${branch.name}»?`}
      consequence="Филиал нельзя будет выбрать в протоколах."
      onConfirm={() => remove({ id: branch.id }).unwrap()}
    />
  );
  return (
    <Form form={form} warnsOnLeave={false} secondary={removal}>
      <TextField label="Название филиала" description="Печатается в шапке протокола" {...form.field('name')} />
      <FieldRow>
        <TextField label="Город" {...form.field('city')} />
        <TextField label="Код" placeholder={NOVOSIB_GEO} {...form.field('geo')} />
      </FieldRow>
      <TextField label="Адрес" {...form.field('address')} />
    </Form>
  );
}

export function BranchesPanel() {
  return (
    <Panel title="Филиалы" description="У протоколов филиала своя шапка и город.">
      <Loaded query={useListBranchesQuery({ perPage: MAX_PAGE_SIZE })}>
        {({ items }) =>
          items.map((branch) => (
            <Group key={branch.id} justify="space-between" wrap="nowrap" fz="sm">
              <Entry note={branch.city}>{branch.name}</Entry>
              <DialogButton variant="default" size="xs" label="Изменить" title={branch.name}>
                {(close) => <BranchForm branch={branch} onDone={close} />}
              </DialogButton>
            </Group>
          ))
        }
      </Loaded>
      <DialogButton variant="default" label="Добавить филиал">
        {(close) => <BranchForm onDone={close} />}
      </DialogButton>
    </Panel>
  );
}
