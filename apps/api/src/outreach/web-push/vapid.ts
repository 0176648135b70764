import { Config, Vault } from '#platform';
import { Injectable } from '@nestjs/common';
import { createECDH } from 'node:crypto';

const DEMO_SUBJECT = 'mailto:demo@example.com';

/** How this installation signs its pushes (RFC 8292). */
@Injectable()
export class Vapid {
  /** Null while push is off. */
  readonly details: { subject: string; publicKey: string; privateKey: string } | null;

  constructor({ env, isDemo }: Config, vault: Vault) {
    const subject = env.VAPID_SUBJECT ?? (isDemo ? DEMO_SUBJECT : null);
    const privateKey = env.VAPID_PRIVATE_KEY ?? vault.derive('vapid', 32).toString('base64url');
    const pair = createECDH('prime256v1');
    pair.setPrivateKey(privateKey, 'base64url');
    this.details = subject ? { subject, privateKey, publicKey: pair.getPublicKey('base64url') } : null;
  }
}
