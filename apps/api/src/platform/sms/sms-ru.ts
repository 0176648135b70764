import { z } from 'zod';
import { SECOND } from '../clock/clock';

const ACCEPTED = 100;
/** «Temporarily unavailable» and «server error». */
const PASSING_FAULTS = [220, 500];
const TIMEOUT_MS = 15 * SECOND;

const Status = z.object({ status_code: z.number(), status_text: z.string().optional() });
const Answer = Status.extend({ sms: z.record(z.string(), Status).optional() });

/** The provider has said no, and asking again will not help. */
export class SmsRefusal extends Error {}

export interface SmsRuAccount {
  url: string;
  apiKey: string;
  sender?: string;
}

/** https://sms.ru/api/send. The request as a whole has a status, and so has each number in it. */
export async function sendThroughSmsRu({ url, apiKey, sender }: SmsRuAccount, phone: string, text: string) {
  const to = phone.replace('+', '');
  const response = await fetch(new URL('/sms/send', url), {
    method: 'POST',
    body: new URLSearchParams({ api_id: apiKey, to, msg: text, json: '1', ...(sender && { from: sender }) }),
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const answer = Answer.safeParse(await response.json().catch(() => null)).data;
  const status = answer?.status_code === ACCEPTED ? answer.sms?.[to] : answer;
  if (!status) throw new Error(`SMS.RU: непонятный ответ, HTTP ${response.status}`);
  if (status.status_code === ACCEPTED) return;
  const fault = `SMS.RU, код ${status.status_code}: ${status.status_text ?? 'без пояснения'}`;
  throw PASSING_FAULTS.includes(status.status_code) ? new Error(fault) : new SmsRefusal(fault);
}
