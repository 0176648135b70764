import {
  useGetRequirementChoicesQuery,
  useGiveRequirementMutation,
  useWaiveRequirementMutation,
  type AdmissionRow,
} from '@dopusk/api-client/admission';
import { DateField, Form, Loaded, required, TextField, useApiForm } from '@dopusk/ui';
import { NEW_REQUIREMENT, RequirementFields } from '../edu-sets/requirement-fields';

export function WaiverForm({ learnerId, subject, onDone }: { learnerId: number; subject: string; onDone: () => void }) {
  const [waive] = useWaiveRequirementMutation();
  const form = useApiForm({
    initialValues: { reason: '', ends_on: '' },
    rules: { reason: required() },
    submit: (values) => waive({ id: learnerId, body: { ...values, key: subject } }),
    onDone,
  });
  return (
    <Form form={form} submitLabel="Записать освобождение" warnsOnLeave={false}>
      <TextField
        {...form.field('reason')}
        label="Основание"
        description="Например: работает только в офисе, приказ № 12. Его будет видно в матрице"
      />
      <DateField {...form.field('ends_on')} label="Действует до" description="Без даты — пока вы его не отмените" />
    </Form>
  );
}

export function PersonalRequirementForm({ person, onDone }: { person: AdmissionRow; onDone: () => void }) {
  const [give] = useGiveRequirementMutation();
  const form = useApiForm({
    initialValues: { requirement: NEW_REQUIREMENT },
    submit: ({ requirement }) => give({ id: person.id, body: requirement }),
    onDone,
  });
  return (
    <Loaded query={useGetRequirementChoicesQuery({ companyId: person.company_id })}>
      {(choices) => (
        <Form form={form} submitLabel="Добавить" warnsOnLeave={false}>
          <RequirementFields
            choices={choices}
            value={form.values.requirement}
            onChange={(requirement) => form.set('requirement', requirement)}
          />
        </Form>
      )}
    </Loaded>
  );
}
