import type { S3ServiceError } from 's3mini';
import type { S3Settings } from '../../config/config';
import { markOutage } from '../../errors/outages';
import { codeOf, type StoreFault } from '../blob-store';

/** It wraps the client's errors, whose `status` would otherwise be taken for that of our own answer. */
export class S3Failure extends Error {
  readonly code: 'ENOENT' | 'S3_SERVICE_ERROR';

  constructor(cause: Error) {
    super(`S3 request failed: ${cause.message}`, { cause });
    this.code = codeOf(cause) === 'NoSuchKey' ? 'ENOENT' : 'S3_SERVICE_ERROR';
    // Waiting will not bring a lost file back.
    if (this.code !== 'ENOENT') markOutage(this, 'storage_down');
  }
}

export function explainS3(failure: Error, { bucket, endpoint, region }: S3Settings): StoreFault {
  const { status = 0, serviceCode, cause } = (failure.cause ?? {}) as Partial<S3ServiceError>;
  const setup = (text: string, advice: string) => ({ text, advice, isSetup: true });
  if (serviceCode === 'RequestTimeTooSkewed')
    return setup('Часы сервера расходятся с часами хранилища S3.', 'Включите на сервере синхронизацию времени.');
  if (status === 404)
    return setup(`В хранилище S3 нет бакета «${bucket}».`, 'Создайте его или исправьте S3_BUCKET и S3_ENDPOINT.');
  if (status === 401 || status === 403)
    return setup(
      `Хранилище S3 не пускает в бакет «${bucket}» (${serviceCode}).`,
      'Проверьте S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY и права ключа: нужны чтение, запись, удаление и список файлов.',
    );
  if (status >= 300 && status < 500 && status !== 429)
    return setup(
      `Хранилище S3 отклонило запрос (${status} ${serviceCode}).`,
      `Сверьте S3_ENDPOINT и S3_REGION (сейчас ${region}) с инструкцией провайдера.`,
    );
  return {
    text: `Хранилище S3 ${endpoint} не отвечает (${status || (codeOf(cause) ?? codeOf(failure.cause) ?? 'нет ответа')}).`,
    advice: 'Проверьте S3_ENDPOINT и связь сервера с хранилищем. Если всё верно, напишите провайдеру хранилища.',
    isSetup: false,
  };
}
