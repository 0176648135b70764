import type { Request, Response } from 'express';
import { escapeHtml } from '../html/escape-html';
import { asksForPage } from '../http/web-apps';
import type { AppError } from './app-error';

export const needsWaitingPage = (request: Request, { status }: AppError) =>
  status === 503 && request.method === 'GET' && asksForPage(request);

/** For someone who opens a page during an outage. It reloads by itself and needs no other file. */
export function sendWaitingPage(response: Response, { status, message }: AppError): void {
  response.status(status).set({ 'Cache-Control': 'no-store', Refresh: '10' }).send(`<!doctype html>
<html lang="ru">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Сайт временно недоступен</title>
<main><h1>Сайт временно недоступен</h1><p>${escapeHtml(message)}</p><p>Страница обновится сама.</p></main>
</html>`);
}
