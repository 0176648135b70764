import { STATUS_CODES, type Server } from 'node:http';
import { AppError } from '../errors/app-error';
import { unreadable } from '../errors/unreadable-request';
import { API_HEADERS } from './security-headers';

const REFUSALS: Record<string, AppError> = {
  HPE_HEADER_OVERFLOW: new AppError(413, 'too_big', 'Адрес с заголовками длиннее 16 КБ. Сократите поиск или фильтры.'),
  HPE_INVALID_URL: unreadable('В адресе есть незакодированные знаки.'),
  ERR_HTTP_REQUEST_TIMEOUT: new AppError(408, 'too_slow', 'Запрос шёл слишком долго. Проверьте связь и повторите.'),
};

/** What Node's parser refuses never reaches Express, and would get a status with no words. */
export function explainUnparsedRequests(server: Server): void {
  server.on('clientError', (error: NodeJS.ErrnoException, socket) => {
    // Node's own handler makes this check, so as not to write into the middle of an answer.
    const isAnswering = (socket as { _httpMessage?: { headersSent: boolean } })._httpMessage?.headersSent;
    if (socket.writable && !isAnswering) {
      const refusal = REFUSALS[error.code ?? ''] ?? unreadable('Запрос составлен не по правилам HTTP.');
      const body = JSON.stringify(refusal.toBody());
      const head = [
        `HTTP/1.1 ${refusal.status} ${STATUS_CODES[refusal.status]}`,
        ...Object.entries(API_HEADERS).map(([name, value]) => `${name}: ${value}`),
        'Cache-Control: no-store',
        'Connection: close',
        'Content-Type: application/json; charset=utf-8',
        `Content-Length: ${Buffer.byteLength(body)}`,
      ];
      socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
    }
    socket.destroy();
  });
}
