import { expect } from '@playwright/test';

export const secretsIn = (text) => ({
  login: /Логин: (\S+)/.exec(text)?.[1],
  password: /Пароль: (\S+)/.exec(text)?.[1],
  code: /Код подтверждения: (\d{6})/.exec(text)?.[1],
  link: /http\S+\?\w+=\w+/.exec(text)?.[0],
});

/** The newest letter or SMS to a recipient with these words in its subject, as the signed-in admin reads it. */
export async function readOutbox(admin, recipient, subject) {
  const get = async (path, params = {}) => (await admin.request.get(`/api/v1${path}`, { params })).json();
  const find = async () => (await get('/mail', { search: `${recipient} ${subject}` })).items[0];
  await expect.poll(find).toBeDefined();
  return secretsIn((await get(`/mail/${(await find()).id}`)).text);
}
