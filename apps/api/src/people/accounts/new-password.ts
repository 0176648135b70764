import { field } from '#platform';
import { checkNewPassword } from '@dopusk/ru';

export const newPasswordField = (title = 'Новый пароль') =>
  field
    .password(title)
    .superRefine((value, context) => {
      const fault = value && checkNewPassword(value);
      if (fault) context.addIssue(fault);
    })
    .meta({ title });
