import { once } from 'node:events';
import { Agent, createServer, get } from 'node:http';
import { drainOnClose } from './draining';

test('a closing server answers the request in flight, and then lets go of its connection', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  drainOnClose(server);
  await once(server, 'listening');
  const target = { agent: new Agent({ keepAlive: true }), host: '127.0.0.1', port: server.address().port };
  const ask = async () => {
    const [answer] = await once(get(target), 'response');
    await once(answer.resume(), 'end');
    return answer.statusCode;
  };
  const inFlight = ask();
  const [, response] = await once(server, 'request');
  const closed = once(server.close(), 'close');
  server.on('request', (_, next) => next.end());
  response.end();
  expect(await inFlight).toBe(200);
  await expect(ask()).rejects.toMatchObject({ code: expect.stringMatching(/ECONNRESET|ECONNREFUSED|EPIPE/) });
  await closed;
});
