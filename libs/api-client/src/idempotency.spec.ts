import { withKey } from './idempotency';

let bids = 0;
const newPayment = () => ({ method: 'PUT', url: `/bids/${++bids}/confirmpayment`, body: { amount: 100 } });

async function keyOf(request, status?) {
  const send = jest.fn().mockResolvedValue(status ? { error: { status } } : { data: {} });
  await withKey(request, send);
  return send.mock.calls[0][0]?.['Idempotency-Key'];
}

test.each(['FETCH_ERROR', 'TIMEOUT_ERROR', 'PARSING_ERROR', 500, 503])(
  'after %s the same change goes under the same key, and another under its own',
  async (status) => {
    const payment = newPayment();
    const key = await keyOf(payment, status);
    expect(key).toEqual(expect.any(String));
    expect(await keyOf({ ...payment, body: { amount: 200 } })).not.toBe(key);
    expect(await keyOf({ ...payment })).toBe(key);
  },
);

test.each([undefined, 409])('after a sure answer (%s) the same change is a new one', async (status) => {
  const payment = newPayment();
  expect(await keyOf(payment, status)).not.toBe(await keyOf(payment));
});

test('a read has no key', async () => {
  expect(await keyOf({ url: '/bids' })).toBeUndefined();
});
