import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { pipeline } from 'node:stream';

/** Stands before the suite's S3 store, and can fail writes: by turns with a 500 and with a dropped connection. */
export async function startStoreGate(endpoint) {
  const gate = { failsWrites: false };
  let failures = 0;
  const server = createServer((incoming, answer) => {
    const { method, url: path, headers } = incoming;
    if (gate.failsWrites && method === 'PUT') return failures++ % 2 ? answer.destroy() : answer.writeHead(500).end();
    const onward = request(endpoint, { method, path, headers, agent: false }, (response) =>
      pipeline(response, answer.writeHead(response.statusCode, response.headers), () => undefined),
    );
    pipeline(
      incoming,
      onward.on('error', () => answer.destroy()),
      () => undefined,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(gate, { url: `http://127.0.0.1:${server.address().port}` });
}
