import {
  useAttachEducationScanMutation,
  useCreateEducationsMutation,
  useGetEducationSubjectsQuery,
  useUpdateEducationMutation,
  type Education,
  type EducationFields,
  type EducationSubjects,
} from '@dopusk/api-client/educations';
import { MAX_SCAN_BYTES } from '@dopusk/roles';
import {
  ELECTRICAL_GROUPS,
  isExamination,
  recordStatusLabel,
  REQUIREMENT_KIND_LABELS,
  REQUIREMENT_KINDS,
} from '@dopusk/ru';
import {
  CheckField,
  ChoicesField,
  DateField,
  FieldRow,
  Form,
  Loaded,
  required,
  SelectField,
  TextField,
  toast,
  useApiForm,
  type FieldProps,
} from '@dopusk/ui';
import { FileInput } from '@mantine/core';
import { useState } from 'react';
import { PeopleField, type Person } from './people-field';

export const SCAN_TYPES = 'application/pdf,image/*';

const STATUSES = ['passed', 'failed', 'planned'] as const;
const GROUPS = [[null, 'Не выбрана'] as const, ...ELECTRICAL_GROUPS.map((group, index) => [index + 1, group] as const)];
const someone = Object.assign(
  (people: unknown) => (Array.isArray(people) && people.length > 0 ? undefined : 'Выберите сотрудников'),
  { isRequired: true },
);

type Values = Required<EducationFields> & { people: Person[]; is_permanent: boolean };

interface RecordFormProps {
  companyId: number;
  /** The record to correct. Without it, one is made for each chosen employee. */
  record?: Education;
  people?: Person[];
  onDone: () => void;
}

const BLANK: Required<EducationFields> = {
  kind: 'training',
  program_ids: [],
  course_id: null,
  own_kind_id: null,
  electrical_group: null,
  name: '',
  status: 'passed',
  held_on: '',
  expires_on: '',
  number: '',
  provider: '',
};

/** The errors of a list are keyed by row, and every row here comes from the same fields. */
function withoutRowNumbers(failure: { body?: { messages?: Record<string, string[]> } }): never {
  const entries = Object.entries(failure.body?.messages ?? {}).map(
    ([key, texts]) => [key.replace(/^\d+\./, ''), texts] as const,
  );
  throw Object.assign(
    new Error('The records were refused'),
    failure,
    failure.body && { body: { ...failure.body, messages: Object.fromEntries(entries) } },
  );
}

function Fields({
  companyId,
  record,
  people = [],
  subjects,
  onDone,
}: RecordFormProps & { subjects: EducationSubjects }) {
  const [create] = useCreateEducationsMutation();
  const [update] = useUpdateEducationMutation();
  const [attach] = useAttachEducationScanMutation();
  const [scan, setScan] = useState<File | null>(null);
  const isTooBig = scan !== null && scan.size > MAX_SCAN_BYTES;

  async function save({ people: chosen, is_permanent, ...values }: Values): Promise<void> {
    const body = { ...values, expires_on: is_permanent ? null : values.expires_on || undefined };
    if (record) return void (await update({ id: record.id, body }).unwrap());
    const made = await create({ many: true, body: chosen.map(({ id }) => ({ ...body, learner_id: id })) })
      .unwrap()
      .catch(withoutRowNumbers);
    if (!scan || !('items' in made)) return;
    const { error } = await attach({ body: { file: scan, education_ids: made.items.map(({ id }) => id).join() } });
    if (error) toast.error('Записи сохранены без скана. Отметьте их в списке и приложите скан снова.');
  }
  const form = useApiForm<Values, void>({
    initialValues: {
      ...BLANK,
      ...record,
      held_on: record?.held_on ?? '',
      people,
      is_permanent: record?.status === 'passed' && !record.expires_on,
    },
    rules: { held_on: required(), ...(!record && { people: someone }) },
    submit: (values) => ({ unwrap: () => save(values) }),
    saved: 'Сохранено',
    onDone,
  });
  const { kind, status, is_permanent } = form.values;
  /** A stored term was of the former date and kind, so it gives way to the usual one. One typed just now stays. */
  function startingTerm<Value>(field: FieldProps<Value>): FieldProps<Value> {
    const onChange = (value: Value) => {
      field.onChange(value);
      if (!record || value === field.value) return;
      if (form.values.expires_on === record.expires_on) form.set('expires_on', '');
      if (field.name === 'kind') form.set('is_permanent', false);
    };
    return { ...field, onChange };
  }
  const kinds = REQUIREMENT_KINDS.filter((each) => each !== 'own' || subjects.own_kinds.length > 0);
  const optionsOf = (rows: Person[]) => [
    [null, 'Не выбрано'] as const,
    ...rows.map(({ id, name }) => [id, name] as const),
  ];
  return (
    <Form form={form} warnsOnLeave={false} submitDisabled={isTooBig}>
      {!record && <PeopleField companyId={companyId} {...form.field('people')} />}
      <SelectField
        label="Вид"
        description={
          isExamination(kind) ? 'Храним только даты и годность. Не вписывайте и не прикладывайте диагноз' : undefined
        }
        options={kinds.map((each) => [each, REQUIREMENT_KIND_LABELS[each]] as const)}
        {...startingTerm(form.field('kind'))}
      />
      {kind === 'training' && (
        <>
          <ChoicesField
            label="Программы"
            description="По ним запись закрывает требования допуска"
            choices={subjects.programs}
            {...form.field('program_ids')}
          />
          <FieldRow>
            <SelectField
              label="Заменяет курс центра"
              options={optionsOf(subjects.courses)}
              {...form.field('course_id')}
            />
            <TextField label="Название по документу" {...form.field('name')} />
          </FieldRow>
        </>
      )}
      {kind === 'own' && (
        <SelectField label="Требование" options={optionsOf(subjects.own_kinds)} {...form.field('own_kind_id')} />
      )}
      {kind === 'electrical' && <SelectField label="Группа" options={GROUPS} {...form.field('electrical_group')} />}
      <FieldRow>
        <DateField label="Дата" {...startingTerm(form.field('held_on'))} />
        <SelectField
          label="Результат"
          options={STATUSES.map((each) => [each, recordStatusLabel(kind, each)] as const)}
          {...form.field('status')}
        />
        <TextField label="Номер документа" {...form.field('number')} />
        <TextField label="Кто проводил" {...form.field('provider')} />
      </FieldRow>
      {status === 'passed' && kind !== 'workplace_briefing' && (
        <>
          {!is_permanent && (
            <DateField
              label="Действует до"
              description="Оставьте пустым, и мы поставим обычный срок"
              {...form.field('expires_on')}
            />
          )}
          <CheckField label="Бессрочно" {...form.field('is_permanent')} />
        </>
      )}
      {!record && status !== 'planned' && (
        <FileInput
          label="Скан"
          description="PDF или фотография, один файл на всех выбранных"
          accept={SCAN_TYPES}
          clearable
          clearButtonProps={{ 'aria-label': 'Убрать скан' }}
          value={scan}
          onChange={setScan}
          error={isTooBig && `Файл больше ${MAX_SCAN_BYTES / 1024 / 1024} МБ`}
        />
      )}
    </Form>
  );
}

export function RecordForm(props: RecordFormProps) {
  return (
    <Loaded query={useGetEducationSubjectsQuery({ id: props.companyId })}>
      {(subjects) => <Fields {...props} subjects={subjects} />}
    </Loaded>
  );
}
