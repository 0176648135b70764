import { failureText, type RequestFailure } from '@dopusk/api-client';
import { notifications } from '@mantine/notifications';

/** The text is the id, so that several calls failing alike make one toast. */
const toastOf =
  (defaultTitle: string, color: string) =>
  (text: string, title = defaultTitle): void => {
    notifications.show({ id: text, title, message: text, color });
  };

export const toast = {
  success: toastOf('Успешно', 'brand'),
  error: toastOf('Ошибка', 'red'),
  warning: toastOf('Внимание', 'yellow'),
};

export function reportFailure(failure: RequestFailure): void {
  const text = failureText(failure);
  if (text === null) console.error('A request got no answer', failure);
  else toast.error(text);
}
