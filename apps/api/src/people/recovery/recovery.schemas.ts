import { field } from '#platform';
import { z } from 'zod';
import { newPasswordField } from '../accounts/new-password';

export const SignInLinkRequest = z.object({ email: field.email() }).meta({ id: 'SignInLinkRequest' });

export const SignInLink = z.object({ token: field.text('Ссылка') }).meta({ id: 'SignInLink' });

export const RecoveryRequest = z
  .object({ login: field.text('Логин, почта или телефон') })
  .meta({ id: 'RecoveryRequest' });

export const Recovery = SignInLink.extend({ password: newPasswordField() }).meta({ id: 'Recovery' });
