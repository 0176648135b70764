import { field, view } from '#platform';
import { ECDH } from 'node:crypto';
import { z } from 'zod';

const bytesOf = (key: string) => Buffer.from(key, 'base64url');

function isCurvePoint(key: string): boolean {
  try {
    return bytesOf(key).length === 65 && ECDH.convertKey(bytesOf(key), 'prime256v1').length > 0;
  } catch {
    return false;
  }
}

function isWebAddress(text: string): boolean {
  const url = /^https?:\/\/[!-~]+$/.test(text) && URL.canParse(text) && new URL(text);
  return url && !url.username && !url.password;
}

/** Browsers write keys in either alphabet of base64. */
const key = (title: string, isValid: (key: string) => boolean) =>
  field
    .text(title)
    .refine(isValid, 'Браузер передал неверный ключ')
    .overwrite((text) => bytesOf(text).toString('base64url'))
    .meta({ title });

const ENDPOINT = 'Адрес подписки';

export const Endpoint = field.text(ENDPOINT, 2000);

/** What a browser's `PushSubscription.toJSON()` gives. */
export const SubscriptionInput = z.object({
  endpoint: Endpoint.refine(isWebAddress, 'Нужен адрес вида https://…').meta({ title: ENDPOINT }),
  keys: z
    .object({
      p256dh: key('Ключ p256dh', isCurvePoint),
      auth: key('Ключ auth', (text) => bytesOf(text).length === 16),
    })
    .meta({ title: 'Ключи' }),
});
export type SubscriptionInput = z.output<typeof SubscriptionInput>;

export const SubscriptionView = z
  .object({ id: z.int(), endpoint: z.string(), user_agent: view.maybeText, created_at: view.instant })
  .meta({ id: 'PushDevice' });

export const PublicKey = z
  .object({ pubkey: view.maybeText.describe('Null while push is off') })
  .meta({ id: 'PushKey' });
