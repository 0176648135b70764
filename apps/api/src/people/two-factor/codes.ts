import { randomCode } from '#platform';
import { hash, verify } from '@node-rs/argon2';
import { Secret, TOTP } from 'otpauth';

const RECOVERY_CODES = 10;
const HALF = 5;

export const newSecret = () => new Secret({ size: 20 }).base32;

/** A colon would end the issuer early. The rest is the library's default, the only setting that every app reads. */
export const enrolmentUri = (secret: string, issuer: string, label: string) =>
  new TOTP({ secret, issuer: issuer.replaceAll(':', ' '), label }).toString();

export const isAppCode = (code: string) => /^\d{6}$/.test(code);

export const isRecoveryCode = (code: string) => /^[a-z\d]{10}$/.test(code);

/** The step that the code belongs to, if it is later than `after`. A phone's clock may be one step off. */
export function stepOf(code: string, secret: string, now: Date, after: number): number | null {
  const timestamp = now.getTime();
  const drift = new TOTP({ secret }).validate({ token: code, timestamp, window: 1, afterCounter: after });
  return drift === null ? null : TOTP.counter({ timestamp }) + drift;
}

export async function newRecoveryCodes(): Promise<{ codes: string[]; hashes: string[] }> {
  const codes = Array.from({ length: RECOVERY_CODES }, () => `${randomCode(HALF)}-${randomCode(HALF)}`);
  return { codes, hashes: await Promise.all(codes.map((code) => hash(code.replace('-', '')))) };
}

/** The other hashes, or null if the code is none of these. */
export async function withoutRecoveryCode(hashes: string[], code: string): Promise<string[] | null> {
  for (const each of hashes) if (await verify(each, code)) return hashes.filter((other) => other !== each);
  return null;
}
