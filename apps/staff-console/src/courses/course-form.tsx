import { useGetMintrudProgramsQuery, type EditedCourse } from '@dopusk/api-client/authoring';
import { useGetLabelsQuery, useListSectionsQuery, type NewCourse } from '@dopusk/api-client/catalog';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { courseWarnings, type DocumentKind } from '@dopusk/ru';
import {
  CheckField,
  ChoicesField,
  FieldRow,
  Form,
  Panel,
  ParagraphField,
  PartFailure,
  required,
  RoublesField,
  SelectField,
  TextField,
  useApiForm,
  WholeNumberField,
} from '@dopusk/ui';
import { Alert, Stack, Text } from '@mantine/core';

const DOCUMENT_KINDS: [DocumentKind, string][] = [
  ['labor_safety', 'Протокол и удостоверение по охране труда'],
  ['qualification', 'Удостоверение о повышении квалификации'],
  ['diploma', 'Диплом о профессиональной переподготовке'],
  ['worker', 'Свидетельство о профессии рабочего'],
];

const valuesOf = (course?: EditedCourse) => ({
  name: course?.name ?? '',
  cipher: course?.cipher ?? '',
  description: course?.description ?? null,
  group_id: course?.group_id ?? null,
  label_ids: course?.labels.map(({ id }) => id) ?? [],
  price: course?.price ?? null,
  is_sample: course?.is_sample ?? false,
  document_kind: course?.document_kind ?? 'labor_safety',
  hours: course?.hours ?? null,
  validity_months: course ? course.validity_months : 36,
  qualification: course?.qualification ?? null,
  mintrud_program_ids: course?.mintrud_program_ids ?? [],
  needs_practice: course?.needs_practice ?? false,
});

interface CourseFormProps<Result> {
  course?: EditedCourse;
  save: (fields: NewCourse) => { unwrap(): Promise<Result> };
  onDone?: (result: Result) => unknown;
}

export function CourseForm<Result>({ course, save, onDone }: CourseFormProps<Result>) {
  const sections = useListSectionsQuery({ perPage: MAX_PAGE_SIZE });
  const labels = useGetLabelsQuery({ perPage: MAX_PAGE_SIZE });
  const programs = useGetMintrudProgramsQuery();
  const form = useApiForm({
    initialValues: valuesOf(course),
    rules: { name: required(), cipher: required(), hours: required(), price: required() },
    submit: ({ hours, price, validity_months, ...fields }) =>
      save({ ...fields, hours: hours ?? 0, price: price ?? 0, validity_months: validity_months || null }),
    saved: course && 'Курс сохранён',
    onDone,
  });
  const { hours, validity_months, document_kind, qualification } = form.values;
  const warnings = hours ? courseWarnings({ ...form.values, hours, validity_months: validity_months || null }) : [];
  const awardsQualification = document_kind === 'diploma' || document_kind === 'worker';

  return (
    <Form form={form} followsQuery submitLabel={course ? 'Сохранить' : 'Создать черновик'}>
      <Panel title="В каталоге">
        <TextField label="Название" {...form.field('name')} />
        <FieldRow columns={3}>
          <TextField label="Шифр" placeholder="ОТ-А" {...form.field('cipher')} />
          <SelectField
            label="Раздел"
            options={[
              [null, 'Без раздела'],
              ...(sections.data?.items ?? []).map(({ id, name }) => [id, name] as const),
            ]}
            {...form.field('group_id')}
          />
          <RoublesField label="Цена за человека" {...form.field('price')} />
        </FieldRow>
        <PartFailure what="разделы" query={sections} />
        <ParagraphField label="Описание" {...form.field('description')} />
        <ChoicesField label="Метки" choices={labels.data?.items ?? []} {...form.field('label_ids')} />
        <PartFailure what="метки" query={labels} />
        <CheckField
          label="Образец"
          description="Курс будет помечен как образец, а не утверждённая программа"
          {...form.field('is_sample')}
        />
      </Panel>
      <Panel title="Программа и документ" description="Уже выданные документы не изменятся.">
        <SelectField label="Вид документа" options={DOCUMENT_KINDS} {...form.field('document_kind')} />
        {(awardsQualification || Boolean(qualification)) && (
          <TextField label="Квалификация или профессия" {...form.field('qualification')} />
        )}
        <ChoicesField
          label="Программы в реестре Минтруда"
          choices={(programs.data?.items ?? []).map(({ id, title }) => ({ id, name: `${id}. ${title}` }))}
          {...form.field('mintrud_program_ids')}
        />
        <PartFailure what="программы Минтруда" query={programs} />
        <FieldRow>
          <WholeNumberField label="Часы" {...form.field('hours')} />
          <WholeNumberField
            label="Срок действия, месяцев"
            description="Пусто, если документ бессрочный"
            {...form.field('validity_months')}
          />
        </FieldRow>
        <CheckField
          label="Нужна очная практика"
          description="Курс не будет завершён, пока сотрудник центра не отметит практику"
          {...form.field('needs_practice')}
        />
        {warnings.length > 0 && (
          <Alert color="yellow" role="status" title="Сверьтесь с правилами">
            <Stack gap={4}>
              {warnings.map(({ field, message }) => (
                <Text key={field} size="sm">
                  {message}
                </Text>
              ))}
            </Stack>
          </Alert>
        )}
      </Panel>
    </Form>
  );
}
