import {
  useGetSampleTemplateQuery,
  useSaveSampleTemplateMutation,
  type SampleCompany,
} from '@dopusk/api-client/people';
import {
  CheckField,
  Form,
  Loaded,
  Page,
  Panel,
  ParagraphField,
  required,
  SelectField,
  statusOptions,
  TextField,
  useApiForm,
} from '@dopusk/ui';
import { Box, Button, CloseButton, Group } from '@mantine/core';
import { STANDINGS, type SampleEmployee } from './sample-staff';

const NEW_EMPLOYEE: SampleEmployee = { name: '', position: '', course_name: '', standing: 'trained' };
const STANDING_OPTIONS = statusOptions(STANDINGS).map(({ value, label }) => [value, label] as const);

function TemplateForm({ template }: { template: SampleCompany }) {
  const [save] = useSaveSampleTemplateMutation();
  const form = useApiForm({
    initialValues: template,
    rules: {
      name: required(),
      description: required(),
      employees: { name: required(), position: required(), course_name: required() },
    },
    submit: (body) => save({ body }),
    saved: 'Шаблон сохранён',
  });
  const { employees } = form.values;
  return (
    <Form form={form}>
      <Panel title="Компания">
        <TextField label="Название" {...form.field('name')} />
        <ParagraphField label="Описание" {...form.field('description')} />
        <CheckField label="Показывать клиентам" {...form.field('is_shown')} />
      </Panel>
      <Panel title="Сотрудники" description="Только вымышленные люди, не больше 30.">
        {employees.map((_, index) => (
          <Group key={index} role="group" aria-label={`Сотрудник ${index + 1}`} align="flex-start" gap="xs">
            <Box flex="2 1 180px">
              <TextField label="ФИО" {...form.field(`employees.${index}.name`)} />
            </Box>
            <Box flex="2 1 160px">
              <TextField label="Должность" {...form.field(`employees.${index}.position`)} />
            </Box>
            <Box flex="3 1 240px">
              <TextField label="Курс" {...form.field(`employees.${index}.course_name`)} />
            </Box>
            <SelectField label="Обучение" options={STANDING_OPTIONS} {...form.field(`employees.${index}.standing`)} />
            {employees.length > 1 && (
              <CloseButton
                mt={28}
                aria-label="Убрать сотрудника"
                onClick={() =>
                  form.set(
                    'employees',
                    employees.filter((_employee, place) => place !== index),
                  )
                }
              />
            )}
          </Group>
        ))}
        <Button variant="default" mr="auto" onClick={() => form.set('employees', [...employees, NEW_EMPLOYEE])}>
          Добавить сотрудника
        </Button>
      </Panel>
    </Form>
  );
}

export default function SampleTemplatePage() {
  return (
    <Page
      title="Шаблон демо-компании"
      description="Клиент видит этот пример на главной странице, пока не скроет его. В статистику, счета и реестры пример не попадает."
    >
      <Loaded query={useGetSampleTemplateQuery()}>{(template) => <TemplateForm template={template} />}</Loaded>
    </Page>
  );
}
