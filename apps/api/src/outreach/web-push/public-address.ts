import type { LookupAddress } from 'node:dns';
import { BlockList, isIP } from 'node:net';

function networks(family: 'ipv4' | 'ipv6', subnets: string[]): BlockList {
  const list = new BlockList();
  for (const [address = '', prefix] of subnets.map((subnet) => subnet.split('/')))
    list.addSubnet(address, Number(prefix), family);
  return list;
}

const SPECIAL_V4 = networks('ipv4', [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.0.2.0/24',
  '192.88.99.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '198.51.100.0/24',
  '203.0.113.0/24',
  '224.0.0.0/3',
]);

/** Loopback, local, mapped and translated addresses all lie outside this. */
const GLOBAL_V6 = networks('ipv6', ['2000::/3']);
/** Tunnels, which can wrap a private IPv4 address, and documentation. */
const SPECIAL_V6 = networks('ipv6', ['2001::/23', '2001:db8::/32', '2002::/16', '3fff::/20']);

export function isPublicAddress(address: string): boolean {
  if (isIP(address) === 4) return !SPECIAL_V4.check(address, 'ipv4');
  return isIP(address) === 6 && GLOBAL_V6.check(address, 'ipv6') && !SPECIAL_V6.check(address, 'ipv6');
}

export type Resolve = (hostname: string) => Promise<LookupAddress[]>;

export class RefusedEndpoint extends Error {}

/** `URL` has already turned every spelling of an address, such as `0x7f.1`, into the usual one. */
export async function addressesOf({ hostname }: URL, resolve: Resolve): Promise<LookupAddress[]> {
  const address = hostname.replace(/^\[|\]$/g, '');
  const family = isIP(address);
  return family ? [{ address, family }] : resolve(hostname);
}

/** Where production may connect for an endpoint. It makes no connection itself. */
export async function publicAddressesOf(endpoint: URL, resolve: Resolve): Promise<LookupAddress[]> {
  if (endpoint.protocol !== 'https:') throw new RefusedEndpoint('The push endpoint is not HTTPS');
  const addresses = (await addressesOf(endpoint, resolve)).filter(({ address }) => isPublicAddress(address));
  if (addresses.length === 0) throw new RefusedEndpoint('The push endpoint is on a private address');
  return addresses;
}
