import { z } from 'zod';

const TYPE_MESSAGES: Record<string, string> = {
  string: 'Нужен текст',
  number: 'Нужно число',
  int: 'Нужно целое число',
  boolean: 'Нужно значение true или false',
  array: 'Нужен список',
  object: 'Нужен объект JSON',
  record: 'Нужен объект JSON',
};

const REQUIRED = 'Заполните это поле';

export const russianMessage: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined || issue.input === null || issue.input === '') return REQUIRED;
  switch (issue.code) {
    case 'invalid_type':
      return TYPE_MESSAGES[issue.expected] ?? 'Неверное значение';
    case 'too_small':
      if (issue.origin === 'array') return `В списке должно быть не меньше ${issue.minimum}`;
      return issue.origin === 'string' ? `Не короче ${issue.minimum} знаков` : `Не меньше ${issue.minimum}`;
    case 'too_big':
      if (issue.origin === 'array') return `В списке может быть не больше ${issue.maximum}`;
      return issue.origin === 'string' ? `Не длиннее ${issue.maximum} знаков` : `Не больше ${issue.maximum}`;
    case 'invalid_value':
      return `Допустимые значения: ${issue.values.join(', ')}`;
    case 'invalid_key':
      return 'Название поля пустое, слишком длинное или с непечатаемыми символами';
    case 'invalid_format':
      return issue.format === 'date' ? 'Нужна существующая дата вида ГГГГ-ММ-ДД' : 'Неверный формат';
    default:
      return 'Неверное значение';
  }
};

function innerOf(schema: z.core.$ZodType): z.core.$ZodType | undefined {
  if (schema instanceof z.ZodPipe) return schema.in instanceof z.ZodTransform ? schema.out : schema.in;
  const isWrapper =
    schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault;
  return isWrapper ? schema.unwrap() : undefined;
}

/** The title of the deepest titled field on a path. */
export function titleAt(schema: z.core.$ZodType | undefined, path: readonly PropertyKey[]): string | undefined {
  if (!schema) return undefined;
  const own = z.globalRegistry.get(schema)?.title;
  const [step, ...rest] = path;
  if (step !== undefined && schema instanceof z.ZodArray) return titleAt(schema.element, rest) ?? own;
  if (step !== undefined && schema instanceof z.ZodObject) {
    return titleAt((schema.shape as Record<string, z.ZodType>)[String(step)], rest) ?? own;
  }
  return titleAt(innerOf(schema), path) ?? own;
}
