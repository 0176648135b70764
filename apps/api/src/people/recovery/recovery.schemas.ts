import { field } from '#platform';
import { z } from 'zod';
import { newPasswordField } from '../accounts/new-password';
import { secondStepFields } from '../two-factor/two-factor.schemas';

export const SignInLinkRequest = z.object({ email: field.email() }).meta({ id: 'SignInLinkRequest' });

export const SignInLink = z.object({ token: field.text('Ссылка'), ...secondStepFields }).meta({ id: 'SignInLink' });
export type SignInLink = z.output<typeof SignInLink>;

export const RecoveryRequest = z
  .object({ login: field.text('Логин, почта или телефон') })
  .meta({ id: 'RecoveryRequest' });

export const Recovery = SignInLink.extend({ password: newPasswordField() }).meta({ id: 'Recovery' });
export type Recovery = z.output<typeof Recovery>;
