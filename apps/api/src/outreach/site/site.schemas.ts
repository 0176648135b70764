import { CourseView } from '#catalog';
import { field, filter, MAX_ID, pageQuery, view } from '#platform';
import { z } from 'zod';

const MAX_ORIGINS = 30;

/** Strict, since a host's name goes into a header in which a space or a semicolon would begin something else. */
const HOST = String.raw`([a-z0-9-]+\.)+[a-z][a-z0-9-]*(:\d{1,5})?`;
const SCRIPT_URL = new RegExp(String.raw`^https://${HOST}([/?][^\s"'<>\\]*)?$`, 'i');
const ORIGIN = new RegExp(String.raw`^(https|wss)://(\*\.)?${HOST}$`);

const scriptUrl = (title: string) =>
  field.optional(
    field
      .text(title, 500)
      .overwrite((url) => url.replace(/^\/\//, 'https://'))
      .refine(
        (url) => SCRIPT_URL.test(url) && URL.canParse(url),
        'Нужен только адрес скрипта, который начинается с https://',
      )
      .meta({ title }),
  );

const ScriptOrigins = z
  .array(field.text('Разрешённый адрес').overwrite((origin) => origin.toLowerCase().replace(/\/$/, '')))
  .max(MAX_ORIGINS)
  .superRefine((origins, context) => {
    const wrong = origins.find((origin) => !ORIGIN.test(origin));
    if (wrong)
      context.addIssue(`«${wrong}» не подходит: нужен адрес вида https://*.example.ru или wss://chat.example.ru`);
  })
  .meta({ title: 'Разрешённые адреса' });

export const SiteChanges = z
  .object({
    shows_prices: field.flag('Показывать цены').optional(),
    privacy_policy: field.optional(field.paragraphs('Своя политика', 100_000)),
    chat_script_url: scriptUrl('Скрипт чата'),
    sales_script_url: scriptUrl('Скрипт аналитики продаж'),
    metrica_counter_id: field.optional(field.whole('Номер счётчика', 1, MAX_ID)),
    script_origins: ScriptOrigins.optional(),
  })
  .meta({ id: 'SiteChanges' });
export type SiteChanges = z.output<typeof SiteChanges>;

export const SiteView = z
  .object({
    shows_prices: z.boolean(),
    privacy_policy: view.maybeText,
    chat_script_url: view.maybeText,
    sales_script_url: view.maybeText,
    metrica_counter_id: view.maybeInt,
    script_origins: z.array(z.string()),
  })
  .meta({ id: 'SiteSettings' });

export const PageScriptsQuery = z.object({ path: field.text('Адрес страницы', 2000) });

export const PageScripts = z
  .object({ urls: z.array(z.string()), metrica: z.object({ id: z.int(), url: z.string() }).nullable() })
  .meta({ id: 'PageScripts' });
export type PageScripts = z.output<typeof PageScripts>;

export const PrivacyPolicy = z
  .object({ sections: z.array(z.object({ title: view.maybeText, paragraphs: z.array(z.string()) })) })
  .meta({ id: 'PrivacyPolicy' });
export type PrivacyPolicy = z.output<typeof PrivacyPolicy>;

export const OffersQuery = pageQuery(12).extend({ search: filter.text(), group_id: filter.id() });
export type OffersQuery = z.output<typeof OffersQuery>;

export const Offer = CourseView.pick({ id: true, name: true, cipher: true, hours: true, document_kind: true })
  .extend({
    description: view.maybeText,
    validity_months: view.maybeInt,
    needs_practice: z.boolean(),
    is_sample: z.boolean(),
    price: view.maybeInt.describe('Null unless the centre shows its prices'),
  })
  .meta({ id: 'Offer' });

export const OfferDetails = Offer.extend({ topics: z.array(z.string()) }).meta({ id: 'OfferDetails' });

export const OfferSection = z.object({ id: z.int(), name: z.string() }).meta({ id: 'OfferSection' });
