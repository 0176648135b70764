import { field, filter, PageQuery, view } from '#platform';
import { z } from 'zod';
import { MEMBER_ROLES } from './commission.entity';

/** П. 72 of Decree 2464. */
const FEWEST_MEMBERS = 3;

const MemberInput = z.object({
  role: field.choice('Роль', MEMBER_ROLES),
  name: field.text('ФИО'),
  position: field.optional(field.text('Должность')),
});

export const CommissionInput = z
  .object({
    name: field.text('Название'),
    order_number: field.text('Номер приказа', 50),
    order_date: field.date('Дата приказа'),
    members: z
      .array(MemberInput)
      .min(FEWEST_MEMBERS, 'В комиссии должно быть не меньше трёх человек')
      .max(20)
      .refine((members) => members.filter(({ role }) => role === 'chair').length === 1, 'Нужен ровно один председатель')
      .meta({ title: 'Состав' }),
  })
  .meta({ id: 'CommissionInput' });
export type CommissionInput = z.output<typeof CommissionInput>;

export const CommissionsQuery = PageQuery.extend({ search: filter.text() });
export type CommissionsQuery = z.output<typeof CommissionsQuery>;

export const CommissionView = z
  .object({
    id: z.int(),
    name: z.string(),
    order_number: z.string(),
    order_date: view.date,
    members: z.array(z.object({ id: z.int(), role: z.enum(MEMBER_ROLES), name: z.string(), position: view.maybeText })),
  })
  .meta({ id: 'Commission' });
