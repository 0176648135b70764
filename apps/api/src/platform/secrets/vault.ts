import { Inject, Injectable } from '@nestjs/common';
import { createCipheriv, createDecipheriv, createHash, hkdfSync, randomBytes, randomInt } from 'node:crypto';
import { Config } from '../config/config';

const CIPHER = 'aes-256-gcm';
const FORMAT = 'v1';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/**
 * Encrypts what must be read back later, under a key that is kept outside the database.
 * Store the result in a column named `sealed…`, where `reseal` finds it when the key is changed.
 */
@Injectable()
export class Vault {
  private readonly key: Buffer;

  constructor(@Inject(Config) { env }: { env: Pick<Config['env'], 'ENCRYPTION_KEY'> }) {
    this.key = Buffer.from(hkdfSync('sha256', env.ENCRYPTION_KEY, '', 'dopusk vault', 32));
  }

  /** The same secret bytes each time for a purpose, with nothing to store. */
  derive(purpose: string, length: number): Buffer {
    return Buffer.from(hkdfSync('sha256', this.key, '', createHash('sha256').update(purpose).digest(), length));
  }

  seal(text: string): string {
    return [FORMAT, ...this.encrypt(Buffer.from(text)).map((part) => part.toString('base64url'))].join('.');
  }

  open(sealed: string): string {
    const [format, ...parts] = sealed.split('.');
    const [nonce, tag, body] = parts.map((part) => Buffer.from(part, 'base64url'));
    if (format !== FORMAT || !nonce || !tag || !body) throw new Error('Unknown format of an encrypted value');
    return this.decrypt(nonce, tag, body).toString('utf8');
  }

  sealBytes(bytes: Buffer): Buffer {
    return Buffer.concat(this.encrypt(bytes));
  }

  openBytes(sealed: Buffer): Buffer {
    const start = NONCE_BYTES + TAG_BYTES;
    return this.decrypt(sealed.subarray(0, NONCE_BYTES), sealed.subarray(NONCE_BYTES, start), sealed.subarray(start));
  }

  private encrypt(bytes: Buffer): [nonce: Buffer, tag: Buffer, body: Buffer] {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.key, nonce);
    const body = Buffer.concat([cipher.update(bytes), cipher.final()]);
    return [nonce, cipher.getAuthTag(), body];
  }

  private decrypt(nonce: Buffer, tag: Buffer, body: Buffer): Buffer {
    const decipher = createDecipheriv(CIPHER, this.key, nonce, { authTagLength: TAG_BYTES }).setAuthTag(tag);
    return Buffer.concat([decipher.update(body), decipher.final()]);
  }
}

/** No 0/o or 1/l/i: people retype these codes from paper. */
const READABLE = 'abcdefghjkmnpqrstuvwxyz23456789';

export const randomCode = (length: number) =>
  Array.from({ length }, () => READABLE.charAt(randomInt(READABLE.length))).join('');
