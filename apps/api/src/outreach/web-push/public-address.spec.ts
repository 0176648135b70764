import { isPublicAddress, publicAddressesOf, RefusedEndpoint } from './public-address';

// Pure checks: nothing here resolves a name or opens a connection.
const resolvingTo =
  (...addresses) =>
  async () =>
    addresses.map((address) => ({ address, family: address.includes(':') ? 6 : 4 }));
const check = (endpoint, ...addresses) => publicAddressesOf(new URL(endpoint), resolvingTo(...addresses));

const PRIVATE = `0.0.0.0 10.1.2.3 100.64.0.1 127.8.8.8 169.254.10.10 172.16.0.1 172.31.255.255 192.168.0.1 198.18.0.1
  224.0.0.1 255.255.255.255 :: ::1 fd00::1 fe80::1 ff02::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1:: 2001::1 name`;

test.each(PRIVATE.split(/\s+/))('%s is not public', (address) => expect(isPublicAddress(address)).toBe(false));

test.each(['11.0.0.1', '100.128.0.1', '172.15.255.255', '172.32.0.1', '2a00::1'])('%s is public', (address) =>
  expect(isPublicAddress(address)).toBe(true),
);

test.each(['2130706433', '0x7f.1', '0177.0.0.1', '127.0.0.1.', '[::1]', '[::ffff:127.0.0.1]'])(
  'an endpoint on %s is refused, whatever a resolver says',
  (host) => expect(check(`https://${host}/push`, '11.0.0.1')).rejects.toThrow(RefusedEndpoint),
);

test('a name is reached only at its public addresses, and only over HTTPS', async () => {
  const endpoint = 'https://push.example.test/a';
  expect(await check(endpoint, '10.0.0.1', '11.0.0.1', '::1')).toEqual([{ address: '11.0.0.1', family: 4 }]);
  await expect(check(endpoint, '10.0.0.1', '::1')).rejects.toThrow(RefusedEndpoint);
  await expect(check('http://push.example.test/a', '11.0.0.1')).rejects.toThrow(RefusedEndpoint);
});
