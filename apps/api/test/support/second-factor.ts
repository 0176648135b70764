import { SECOND } from '#platform';
import { createHmac } from 'node:crypto';
import { ok } from './http';

const BASE32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';
export const STEP = 30 * SECOND;

/** RFC 6238 written out, so that the product's library is checked against something other than itself. */
export function codeAt(secret, instant) {
  const bits = [...secret].map((sign) => BASE32.indexOf(sign).toString(2).padStart(5, '0')).join('');
  const key = Buffer.from(bits.match(/.{8}/g).map((byte) => parseInt(byte, 2)));
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(instant / STEP)));
  const mac = createHmac('sha1', key).update(counter).digest();
  return String((mac.readUInt32BE(mac[19] & 15) & 0x7fffffff) % 1_000_000).padStart(6, '0');
}

/** Turns the second step on for a signed-in user who still has their first password. */
export async function enrol(world, browser) {
  const { convenient_login: login, source_password: password } = browser.me;
  const { secret } = await ok(browser.post('/users/me/two-factor').send({ current_password: password }));
  const nextCode = () => {
    world.clock.advance(STEP);
    return codeAt(secret, world.clock.now());
  };
  const { recovery_codes } = await ok(browser.post('/users/me/two-factor/confirm').send({ otp: nextCode() }));
  const wrongCode = () => {
    const near = [-1, 0, 1, 2].map((steps) => codeAt(secret, +world.clock.now() + steps * STEP));
    return ['000000', '000001', '000002', '000003', '000004'].find((code) => !near.includes(code));
  };
  return { ...browser.me, browser, login, password, secret, recovery_codes, nextCode, wrongCode };
}
