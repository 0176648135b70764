import { field } from '#platform';
import { z } from 'zod';
import { newPasswordField } from '../accounts/new-password';
import { Promo } from '../companies/promo';
import { codeField } from '../one-time/one-time-codes';

export const ConsentText = z.object({ version: z.string(), text: z.string() }).meta({ id: 'ConsentText' });

export const Registration = z
  .object({
    name: field.text('ФИО'),
    email: field.email(),
    phone: field.optional(field.phone()),
    company_name: field.text('Название компании', 300),
    inn: field.inn(),
    consent: field
      .flag('Согласие')
      .refine(Boolean, 'Без согласия на обработку данных создать кабинет нельзя')
      .meta({ title: 'Согласие' }),
    consent_version: field.text('Версия согласия', 40),
    promo: Promo.optional(),
  })
  .meta({ id: 'Registration' });
export type Registration = z.output<typeof Registration>;

/** The password comes with the code, so a stranger who starts a registration at someone's address cannot choose it. */
export const RegistrationApproval = z
  .object({ email: field.email(), code: codeField(), password: newPasswordField('Пароль') })
  .meta({ id: 'RegistrationApproval' });
export type RegistrationApproval = z.output<typeof RegistrationApproval>;
