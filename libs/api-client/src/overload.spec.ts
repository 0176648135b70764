import { outwaitOverload } from './overload';

const overloaded = () => new Response(null, { status: 503, headers: { 'Retry-After': '2' } });

async function send(answers) {
  const pauses = jest.spyOn(globalThis, 'setTimeout').mockImplementation((resume) => resume());
  const request = jest.fn(() => ({ meta: { response: answers.shift() } }));
  const { meta } = await outwaitOverload(request);
  return {
    status: meta.response.status,
    tries: request.mock.calls.length,
    pauses: pauses.mock.calls.map(([, ms]) => ms),
  };
}

afterEach(() => jest.restoreAllMocks());

test('a request refused for overload is sent again, no sooner than the server asked', async () => {
  const { status, tries, pauses } = await send([overloaded(), overloaded(), new Response(null, { status: 204 })]);
  expect([status, tries]).toEqual([204, 3]);
  expect(pauses.map((ms) => ms >= 2000)).toEqual([true, true]);
});

test('the fifth refusal stands', async () => {
  expect(await send(Array.from({ length: 9 }, overloaded))).toMatchObject({ status: 503, tries: 5 });
});

test('a 503 that promises nothing is not repeated, since its work may have been done', async () => {
  expect(await send([new Response(null, { status: 503 })])).toEqual({ status: 503, tries: 1, pauses: [] });
});
