import { useUpdateCoursePaperMutation, type CoursePaper } from '@dopusk/api-client/documents';
import { MAX_PAPER_FIELDS, MAX_PAPER_MODULES } from '@dopusk/roles';
import { CheckField, Form, ParagraphField, required, TextField, useApiForm } from '@dopusk/ui';
import { Box, Button, CloseButton, Fieldset, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface RowsProps<Row> {
  legend: string;
  hint: string;
  addLabel: string;
  rows: Row[];
  blank: Row;
  limit: number;
  onChange: (rows: Row[]) => void;
  children: (index: number) => [wide: ReactNode, narrow: ReactNode];
}

function Rows<Row>({ legend, hint, addLabel, rows, blank, limit, onChange, children }: RowsProps<Row>) {
  return (
    <Fieldset legend={legend}>
      <Stack gap="xs">
        <Text size="sm" c="dimmed">
          {hint}
        </Text>
        {rows.map((_, index) => {
          const [wide, narrow] = children(index);
          return (
            <Group key={index} gap="xs" align="flex-start" wrap="nowrap">
              <Box flex={3}>{wide}</Box>
              <Box flex={2}>{narrow}</Box>
              <CloseButton
                mt={28}
                aria-label={`Убрать строку ${index + 1}`}
                onClick={() => onChange(rows.filter((_row, place) => place !== index))}
              />
            </Group>
          );
        })}
        <Group>
          <Button
            size="xs"
            variant="default"
            disabled={rows.length >= limit}
            onClick={() => onChange([...rows, blank])}
          >
            {addLabel}
          </Button>
        </Group>
      </Stack>
    </Fieldset>
  );
}

export function CoursePaperForm({ id, paper }: { id: number; paper: CoursePaper }) {
  const [update] = useUpdateCoursePaperMutation();
  const form = useApiForm({
    initialValues: {
      wording: paper.wording,
      with_photo: paper.with_photo,
      fields: paper.fields,
      modules: paper.modules.map(({ title, hours }) => ({ title, hours: String(hours) })),
    },
    rules: { fields: { label: required() }, modules: { title: required(), hours: required() } },
    submit: ({ modules, ...rest }) =>
      update({ id, body: { ...rest, modules: modules.map(({ title, hours }) => ({ title, hours: Number(hours) })) } }),
    saved: 'Документ курса сохранён',
  });
  return (
    <Form form={form}>
      <ParagraphField
        label="Своя формулировка"
        description="Печатается после сведений о программе. Например: «Может быть допущен(а) к работам на высоте»"
        {...form.field('wording')}
      />
      <CheckField
        label="С фотографией"
        description="Без неё слушатель не получит документ"
        {...form.field('with_photo')}
      />
      <Rows
        legend="Свои поля"
        hint="Например, группа по безопасности или разряд. Поле без общего значения заполняют каждому слушателю в его группе."
        addLabel="Добавить поле"
        rows={form.values.fields}
        blank={{ label: '', default_value: null }}
        limit={MAX_PAPER_FIELDS}
        onChange={(rows) => form.set('fields', rows)}
      >
        {(index) => [
          <TextField key="label" label="Название поля" {...form.field(`fields.${index}.label`)} />,
          <TextField key="value" label="Общее значение" {...form.field(`fields.${index}.default_value`)} />,
        ]}
      </Rows>
      {paper.has_supplement && (
        <Rows
          legend="Приложение к диплому"
          hint={`Всего в курсе ${paper.course_hours} ч. Без модулей в приложении будут перечислены материалы курса.`}
          addLabel="Добавить модуль"
          rows={form.values.modules}
          blank={{ title: '', hours: '' }}
          limit={MAX_PAPER_MODULES}
          onChange={(rows) => form.set('modules', rows)}
        >
          {(index) => [
            <TextField key="title" label="Модуль" {...form.field(`modules.${index}.title`)} />,
            <TextField key="hours" label="Часов" mask="digits" {...form.field(`modules.${index}.hours`)} />,
          ]}
        </Rows>
      )}
    </Form>
  );
}
