import { useSetGroupDatesMutation, type EduGroup } from '@dopusk/api-client/groups';
import { DateField, FieldRow, Form, JobProgress, Panel, required, useApiForm } from '@dopusk/ui';
import { useState } from 'react';

export const isOpenForChanges = ({ status }: EduGroup) => status !== 'empty' && status !== 'delivered';

export function GroupDates({ group }: { group: EduGroup }) {
  const [setDates] = useSetGroupDatesMutation();
  const [jobId, setJobId] = useState<number | null>(null);
  const form = useApiForm({
    initialValues: { start_date: group.start_date ?? '', end_date: group.end_date ?? '' },
    rules: { start_date: required(), end_date: required() },
    submit: (body) => setDates({ id: group.id, body }),
    saved: 'Даты сохранены',
    onDone: ({ job_id }) => setJobId(job_id),
  });
  return (
    <Panel
      title="Даты обучения"
      description={
        group.start_date
          ? 'Тест открыт с первого по последний день.'
          : 'Когда вы назначите даты, слушатели получат логины.'
      }
    >
      <Form form={form} submitLabel={group.start_date ? 'Изменить даты' : 'Назначить даты'} warnsOnLeave={false}>
        <FieldRow>
          <DateField label="Начало" {...form.field('start_date')} />
          <DateField label="Окончание" {...form.field('end_date')} />
        </FieldRow>
      </Form>
      {jobId && <JobProgress jobId={jobId} label="Отправляем логины" />}
    </Panel>
  );
}
