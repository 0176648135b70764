import type { Server, ServerResponse } from 'node:http';

/**
 * Node's `close` drops only the connections that are idle at that instant. A proxy would go on sending requests
 * through the others, and the server would never stop.
 */
export function drainOnClose(server: Server): void {
  const dropIdle = () => server.listening || server.closeIdleConnections();
  server.prependListener('request', (_, response: ServerResponse) => {
    if (!server.listening) response.setHeader('Connection', 'close');
    response.once('close', dropIdle);
  });
}
