import { fetchPatiently } from './overload';

const overloaded = () => new Response(null, { status: 503, headers: { 'Retry-After': '2' } });

async function send(answers) {
  const bodies = [];
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (request) => {
    bodies.push(await request.text());
    return answers.shift();
  });
  const pauses = jest.spyOn(globalThis, 'setTimeout').mockImplementation((resume) => resume());
  const { status } = await fetchPatiently(new Request('http://dopusk.test/', { method: 'POST', body: 'answer' }));
  return { status, bodies, pauses: pauses.mock.calls.map(([, ms]) => ms) };
}

afterEach(() => jest.restoreAllMocks());

test('a request refused for overload is sent again whole, no sooner than the server asked', async () => {
  const { status, bodies, pauses } = await send([overloaded(), overloaded(), new Response(null, { status: 204 })]);
  expect({ status, bodies }).toEqual({ status: 204, bodies: ['answer', 'answer', 'answer'] });
  expect(pauses.map((ms) => ms >= 2000)).toEqual([true, true]);
});

test('the fifth refusal stands', async () => {
  const { status, bodies } = await send(Array.from({ length: 9 }, overloaded));
  expect([status, bodies.length]).toEqual([503, 5]);
});

test('a 503 that promises nothing is not repeated, since its work may have been done', async () => {
  expect(await send([new Response(null, { status: 503 })])).toEqual({ status: 503, bodies: ['answer'], pauses: [] });
});
