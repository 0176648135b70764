import { field, filter, PageQuery, view } from '#platform';
import { z } from 'zod';
import { CITIZENSHIP_FORMS } from './registry-settings.entity';
import { REGISTRIES } from './registry-task.entity';

export const MINTRUD_KEY_LENGTH = 32;

const rules = {
  mintrud_target_days: field.whole('Срок передачи в Минтруд', 1, 365),
  mintrud_citizenship: field.choice('Гражданство в файле', CITIZENSHIP_FORMS),
  frdo_dpo_days: field.whole('Срок для ДПО', 1, 365),
  frdo_po_working_days: field.whole('Срок для профессионального обучения', 1, 100),
  frdo_max_rows: field.whole('Строк в файле', 1, 10_000),
};

export const RegistrySettingsChanges = z
  .object({
    ...rules,
    mintrud_api_key: field
      .text('Ключ API Минтруда')
      .refine((key) => key.length === MINTRUD_KEY_LENGTH, `В ключе должно быть ровно ${MINTRUD_KEY_LENGTH} знака`)
      .nullable()
      .describe("The centre's key. Null removes it"),
  })
  .partial()
  .meta({ id: 'RegistrySettingsChanges' });
export type RegistrySettingsChanges = z.output<typeof RegistrySettingsChanges>;

export const RegistrySettingsView = z
  .object({ ...rules, has_mintrud_api_key: z.boolean(), mintrud_api_enabled: z.boolean() })
  .meta({ id: 'RegistrySettings' });

export const RegistryTaskQuery = PageQuery.extend({ search: filter.text(), done: filter.flag() });
export type RegistryTaskQuery = z.output<typeof RegistryTaskQuery>;

export const RegistryTaskView = z
  .object({
    id: z.int(),
    created_at: view.instant,
    registry: z.enum(REGISTRIES),
    learner_name: z.string(),
    company_name: view.maybeText,
    reference: z.string(),
    reason: z.string(),
    changes: z.array(z.object({ label: z.string(), before: view.maybeText, after: view.maybeText })),
    done_at: view.instant.nullable(),
  })
  .meta({ id: 'RegistryTask' });
