import type { NewPoll } from '@dopusk/api-client/polls';
import { Form, ParagraphField, required, TextField, useApiForm } from '@dopusk/ui';

interface PollFormProps<Result> {
  poll?: NewPoll;
  submit: (body: NewPoll) => { unwrap(): Promise<Result> };
  onDone: (result: Result) => unknown;
}

export function PollForm<Result>({ poll, submit, onDone }: PollFormProps<Result>) {
  const form = useApiForm({
    initialValues: { title: poll?.title ?? '', description: poll?.description ?? '' },
    rules: { title: required() },
    submit,
    onDone,
  });
  return (
    <Form form={form} warnsOnLeave={false} submitLabel={poll ? 'Сохранить' : 'Создать'}>
      <TextField label="Название" {...form.field('title')} />
      <ParagraphField label="Описание" description="Клиент увидит его перед началом" {...form.field('description')} />
    </Form>
  );
}
