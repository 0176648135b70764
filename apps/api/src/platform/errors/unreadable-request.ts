import { AppError } from './app-error';

export const unreadable = (message: string) => new AppError(422, 'unreadable_request', message);

export const NOT_JSON = unreadable('Отправьте данные как JSON, с заголовком Content-Type: application/json.');

/** By the name or the code of what Express or Multer threw. */
const CAUSES: Record<string, string> = {
  SyntaxError: 'Тело запроса — не объект JSON: в нём ошибка, или оно оборвано.',
  URIError: 'В адресе неверно закодирован знак после «%».',
  LIMIT_UNEXPECTED_FILE: 'Файл передан не в том поле формы.',
  LIMIT_FILE_COUNT: 'За один раз можно загрузить только один файл.',
  LIMIT_FIELD_COUNT: 'В форме слишком много полей.',
  LIMIT_FIELD_VALUE: 'Поле формы длиннее 1 МБ.',
};

export function explainUnreadable(error: unknown, isForm: boolean): AppError {
  const { cause } = error as { cause?: { name?: string; code?: string } };
  const known = CAUSES[cause?.code ?? cause?.name ?? ''];
  return unreadable(known ?? (isForm ? 'Форма с файлом повреждена или оборвана.' : 'Запрос повреждён или оборван.'));
}
