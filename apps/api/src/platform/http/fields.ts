import {
  checkAccount,
  checkBik,
  checkEmail,
  checkInn,
  checkKpp,
  checkOgrn,
  checkPhone,
  checkSnils,
  formatSnils,
  normalizePhone,
  type Check,
} from '@dopusk/ru';
import { z } from 'zod';

export const MAX_ID = 2_147_483_647;

/** PostgreSQL refuses NUL, and XML refuses the rest of these. */
const UNSTORABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/u;

export const printable = () => z.string().refine((value) => !UNSTORABLE.test(value), 'Уберите непечатаемые символы');

const storable = (title: string) => printable().meta({ title });

const oneLine = (value: string) =>
  value
    .replace(/[\u200b\ufeff\u00ad]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();

const text = (title: string, max = 200) => storable(title).overwrite(oneLine).min(1).max(max).meta({ title });

const checked = (title: string, check: Check, tidy: (value: string) => string) =>
  text(title)
    .superRefine((value, context) => {
      const fault = value && check(value);
      if (fault) context.addIssue(fault);
    })
    .overwrite(tidy)
    .meta({ title });

const code = (title: string, check: Check) => {
  const tidy = (value: string) => value.replaceAll(' ', '').toUpperCase();
  return checked(title, (value) => check(tidy(value)), tidy);
};

const isBlank = (value: unknown) => typeof value === 'string' && value.trim() === '';

/** The kinds of input. Each has a Russian title, by which errors name the field. */
export const field = {
  text,
  paragraphs: (title: string, max: number) => storable(title).trim().min(1).max(max).meta({ title }),
  password: (title: string) => storable(title).min(1).max(200).meta({ title }),
  whole: (title: string, min: number, max: number) => z.int().min(min).max(max).meta({ title }),
  id: (title: string) => z.int().min(1).max(MAX_ID).meta({ title }),
  kopecks: (title: string) => z.int().min(0).max(1_000_000_000).meta({ title }),
  flag: (title: string) => z.boolean().meta({ title }),
  choice: <const Values extends readonly string[]>(title: string, values: Values) => z.enum(values).meta({ title }),
  date: (title: string) =>
    z.iso
      .date({ abort: true })
      .refine((date) => date >= '1900' && date < '2100', 'Проверьте год')
      .meta({ title }),
  email: (title = 'Почта') => checked(title, checkEmail, (value) => value.toLowerCase()),
  phone: (title = 'Телефон') => checked(title, checkPhone, (value) => normalizePhone(value) ?? value),
  snils: () => checked('СНИЛС', checkSnils, formatSnils),
  inn: () => code('ИНН', checkInn),

  /** May be left out. A blank value and null both mean "unknown". */
  optional: <Schema extends z.ZodType>(schema: Schema) =>
    z.preprocess((value) => (isBlank(value) ? null : value), schema.nullable()).optional(),
};

/** The details that any party to a contract has, the centre included. */
export const legalFields = {
  full_name: field.optional(text('Полное наименование', 500)),
  inn: field.optional(field.inn()),
  kpp: field.optional(code('КПП', checkKpp)),
  ogrn: field.optional(code('ОГРН', checkOgrn)),
  legal_address: field.optional(text('Юридический адрес', 500)),
  director_name: field.optional(text('ФИО руководителя')),
  director_position: field.optional(text('Должность руководителя')),
  bank_name: field.optional(text('Банк')),
  bik: field.optional(code('БИК', checkBik)),
  settlement_account: field.optional(code('Расчётный счёт', checkAccount)),
  correspondent_account: field.optional(code('Корреспондентский счёт', checkAccount)),
};

/** The kinds of query parameter. */
export const filter = {
  text: () => storable('Поиск').overwrite(oneLine).max(200).meta({ title: 'Поиск' }).optional(),
  id: () => z.coerce.number().int().min(1).max(MAX_ID).optional(),
  flag: () =>
    z.preprocess((value) => (value === 'true' || value === 'false' ? value === 'true' : value), z.boolean()).optional(),
};

/** The kinds of value in answers. */
export const view = {
  maybeText: z.string().nullable(),
  maybeInt: z.int().nullable(),
  date: z.iso.date(),
  instant: z
    .date()
    .transform((instant) => instant.toISOString())
    .pipe(z.iso.datetime()),
  /** Every one of these input fields, as nullable text. */
  textsOf: <Name extends string>(fields: Record<Name, unknown>) =>
    Object.fromEntries(Object.keys(fields).map((name) => [name, z.string().nullable()])) as Record<
      Name,
      z.ZodNullable<z.ZodString>
    >,
};
