import { useListCoursesQuery } from '@dopusk/api-client/catalog';
import type { Commission, CommissionInput } from '@dopusk/api-client/groups';
import { formatDate } from '@dopusk/ru';
import {
  CheckField,
  DateField,
  Entry,
  FieldRow,
  Panel,
  required,
  SelectField,
  TextField,
  TYPING_PAUSE_MS,
  whyNoChoices,
  type ApiForm,
  type Column,
} from '@dopusk/ui';
import { Box, Button, CloseButton, Group, MultiSelect } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState } from 'react';

export interface CommissionValues extends Omit<CommissionInput, 'course_ids'> {
  is_micro: boolean;
  courses: { id: number; name: string }[];
}

const ROLES = [
  ['chair', 'Председатель'],
  ['deputy', 'Заместитель'],
  ['member', 'Член комиссии'],
] as const;
const MEMBER = { role: 'member', name: '' } as const;
const FEWEST_MEMBERS = 3;

export const BLANK_COMMISSION: CommissionValues = {
  name: '',
  order_number: '',
  order_date: '',
  is_micro: false,
  members: [{ role: 'chair', name: '' }, MEMBER, MEMBER],
  courses: [],
};

export const COMMISSION_RULES = {
  name: required(),
  order_number: required(),
  order_date: required(),
  members: { name: required() },
};

export const commissionBody = ({ courses, ...values }: CommissionValues) => ({
  ...values,
  course_ids: courses.map(({ id }) => id),
});

export const commissionColumns = (pathOf: (id: number) => string): Column<Commission>[] => [
  {
    title: 'Комиссия',
    cell: ({ id, name, courses }) => (
      <Entry to={pathOf(id)} note={courses.map(({ cipher }) => cipher).join(', ')}>
        {name}
      </Entry>
    ),
  },
  {
    title: 'Приказ',
    kind: 'short',
    cell: ({ order_number, order_date }) => `№ ${order_number} от ${formatDate(order_date)}`,
  },
  { title: 'Председатель', cell: ({ members }) => members.find(({ role }) => role === 'chair')?.name },
  { title: 'Человек', kind: 'number', cell: ({ members }) => members.length },
];

function Courses({ form }: { form: ApiForm<CommissionValues> }) {
  const [typed, setTyped] = useState('');
  const [name] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const chosen = form.values.courses;
  const query = useListCoursesQuery({ name, perPage: 30 });
  const found = query.data?.items ?? [];
  const courses = [...chosen, ...found.filter(({ id }) => !chosen.some((course) => course.id === id))];
  return (
    <MultiSelect
      label="Курсы"
      description="Группам этих курсов комиссия назначается сама, если к курсу не привязана ещё одна"
      placeholder="Выберите или найдите"
      searchable
      hidePickedOptions
      nothingFoundMessage={whyNoChoices(query)}
      onSearchChange={setTyped}
      filter={({ options }) => options}
      data={courses.map(({ id, name: label }) => ({ value: String(id), label }))}
      value={chosen.map(({ id }) => String(id))}
      onChange={(ids) =>
        form.set(
          'courses',
          courses.filter(({ id }) => ids.includes(String(id))).map((course) => ({ id: course.id, name: course.name })),
        )
      }
    />
  );
}

function MicroField({ form }: { form: ApiForm<CommissionValues> }) {
  function setMicro(isMicro: boolean) {
    form.set('is_micro', isMicro);
    const filled = form.values.members.filter(({ name }, place) => name || place === 0);
    form.set('members', isMicro ? filled : [...filled, ...BLANK_COMMISSION.members.slice(filled.length)]);
  }
  return (
    <CheckField
      label="Микропредприятие"
      description="Вместо комиссии знания может проверять один назначенный человек (п. 101 Правил № 2464)"
      {...form.field('is_micro')}
      onChange={setMicro}
    />
  );
}

export function CommissionFields({ form, mayBeMicro }: { form: ApiForm<CommissionValues>; mayBeMicro: boolean }) {
  const { members, is_micro } = form.values;
  const without = (index: number) => members.filter((_, place) => place !== index);
  return (
    <>
      <Panel title="Приказ о создании" description="Его номер и дата печатаются в каждом протоколе.">
        <TextField label="Название комиссии" {...form.field('name')} />
        <FieldRow>
          <TextField label="Номер приказа" {...form.field('order_number')} />
          <DateField label="Дата приказа" {...form.field('order_date')} />
        </FieldRow>
        <Courses form={form} />
      </Panel>
      <Panel
        title="Состав"
        description={`${is_micro ? 'Достаточно одного человека' : 'Председатель и ещё не меньше двух человек'}. Выданные протоколы не изменятся.`}
      >
        {mayBeMicro && <MicroField form={form} />}
        {members.map((_, index) => (
          <Group key={index} role="group" aria-label={`Участник ${index + 1}`} align="flex-start" gap="xs">
            <SelectField label="Роль" options={ROLES} {...form.field(`members.${index}.role`)} />
            <Box flex="3 1 220px">
              <TextField label="ФИО" {...form.field(`members.${index}.name`)} />
            </Box>
            <Box flex="3 1 220px">
              <TextField label="Должность" {...form.field(`members.${index}.position`)} />
            </Box>
            {members.length > (is_micro ? 1 : FEWEST_MEMBERS) && (
              <CloseButton mt={28} aria-label="Убрать из состава" onClick={() => form.set('members', without(index))} />
            )}
          </Group>
        ))}
        <Button variant="default" mr="auto" onClick={() => form.set('members', [...members, MEMBER])}>
          Добавить человека
        </Button>
      </Panel>
    </>
  );
}
