import { Config, SECOND } from '#platform';
import { Injectable } from '@nestjs/common';
import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { request as httpRequest, type OutgoingHttpHeaders } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { LookupFunction } from 'node:net';
import { addressesOf, publicAddressesOf, RefusedEndpoint, type Resolve } from './public-address';

const TIMEOUT_MS = 15 * SECOND;

@Injectable()
export class NameResolver {
  resolve(hostname: string): Promise<LookupAddress[]> {
    return lookup(hostname, { all: true });
  }
}

/** The socket gets the very addresses that were checked, so a name cannot change its answer in between. */
const pinnedTo =
  (addresses: LookupAddress[]): LookupFunction =>
  (_hostname, { all }, done) =>
    process.nextTick(() =>
      all ? done(null, addresses) : done(null, addresses[0]?.address ?? '', addresses[0]?.family),
    );

/** An endpoint is an address that a user gave, so outside the demo only the public internet is reached. */
@Injectable()
export class PushTransport {
  constructor(
    private readonly names: NameResolver,
    private readonly config: Config,
  ) {}

  /** A name that does not resolve just now is let through: every connection is checked anyway. */
  async refuses(endpoint: string): Promise<boolean> {
    return this.addresses(new URL(endpoint)).then(
      () => false,
      (error: unknown) => error instanceof RefusedEndpoint,
    );
  }

  /** Resolves to the answer's status. It follows no redirect and reads no body. */
  async post(endpoint: string, headers: OutgoingHttpHeaders, body: Buffer): Promise<number> {
    const url = new URL(endpoint);
    const pinned = pinnedTo(await this.addresses(url));
    const options = { method: 'POST', headers, agent: false, lookup: pinned, signal: AbortSignal.timeout(TIMEOUT_MS) };
    return new Promise((resolve, reject) => {
      (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, options, (response) => {
        resolve(response.statusCode ?? 0);
        response.destroy();
      })
        .on('error', reject)
        .end(body);
    });
  }

  private addresses(url: URL): Promise<LookupAddress[]> {
    const resolve: Resolve = (hostname) => this.names.resolve(hostname);
    return this.config.isDemo ? addressesOf(url, resolve) : publicAddressesOf(url, resolve);
  }
}
