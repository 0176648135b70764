import { SetupError } from '../config/config';

const CAUSES: Record<string, string> = {
  ENOSPC: 'На диске нет места',
  EDQUOT: 'Исчерпана дисковая квота',
  EACCES: 'Нет прав на файл или папку',
  EPERM: 'Нет прав на файл или папку',
  EROFS: 'Диск доступен только для чтения',
  ENOENT: 'Нет такого файла или папки',
  EISDIR: 'Это папка, а нужен файл',
  ENOTDIR: 'На месте папки лежит файл',
  EEXIST: 'Это имя уже занято',
  ABORT_ERR: 'Работа прервана остановкой процесса',
};

/** Any failure of a backup or a restore, in words for the operator. */
export function explainFailure(error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  const { code = '', path, name, message } = error as NodeJS.ErrnoException;
  const cause = CAUSES[name === 'AbortError' ? 'ABORT_ERR' : code];
  return new SetupError(cause ? `${cause}${path ? `: ${path}` : '.'}` : `Сбой: ${message || code}`, { cause: error });
}
