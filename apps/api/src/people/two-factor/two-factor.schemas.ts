import { field, view } from '#platform';
import { z } from 'zod';
import { OwnPassword } from '../accounts/password-check';
import { isAppCode, isRecoveryCode } from './codes';

const tidy = (typed: string) => typed.replace(/[\s-]/g, '').toLowerCase();

const otpField = () =>
  field
    .text('Код', 40)
    .overwrite(tidy)
    .refine((code) => isAppCode(code) || isRecoveryCode(code), 'Нужно 6 цифр или резервный код из 10 знаков')
    .meta({ title: 'Код' });

/** What every way in takes beside its own proof. */
export const secondStepFields = {
  otp: field
    .optional(otpField())
    .describe("An app's code or a recovery code. Send the call again with it after 401 `#otp_required`"),
};

export const FirstCode = z.object({ otp: otpField() }).meta({ id: 'FirstCode' });
export type FirstCode = z.output<typeof FirstCode>;

export const BothFactors = OwnPassword.extend({ otp: otpField() }).meta({ id: 'BothFactors' });
export type BothFactors = z.output<typeof BothFactors>;

export const StaffRuleChange = OwnPassword.extend({ required: field.flag('Требовать') }).meta({
  id: 'StaffRuleChange',
});
export type StaffRuleChange = z.output<typeof StaffRuleChange>;

export const TwoFactorState = z
  .object({
    enabled_at: view.instant.nullable(),
    required: z.boolean().describe('Whether the centre requires it of this account'),
    recovery_codes_left: z.int(),
  })
  .meta({ id: 'TwoFactorState' });

export const TwoFactorKey = z
  .object({
    secret: z.string().describe('Base32, for typing into an app'),
    uri: z.string().describe('The same as an `otpauth:` address'),
    qr_code: z.string().describe('That address as a picture, in a `data:` URL'),
  })
  .meta({ id: 'TwoFactorKey' });

export const RecoveryCodes = z.object({ recovery_codes: z.array(z.string()) }).meta({ id: 'RecoveryCodes' });

export const StaffRule = z
  .object({
    required: z.boolean(),
    not_enrolled: z.array(z.object({ id: z.int(), name: z.string() })).describe('Active staff who have none yet'),
  })
  .meta({ id: 'StaffRule' });
