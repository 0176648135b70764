import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

/** Connections are shared and kept open, as behind a proxy. They are let go before the server would drop them. */
const agent = new Agent({ keepAlive: true, timeout: 3000 });

/** How often a progress bar asks about its job. */
export const SCREEN_POLL_MS = 700;

/** One user's browser. It is on `node:http`, since `fetch` would take a good share of the cores being measured. */
export class Client {
  cookie = '';
  /** The first pause between looks at a job. It is short, so that the job's time is known closely. */
  pollMs = 20;

  constructor(port) {
    this.port = port;
  }

  async signIn(login, password) {
    await this.post('/authsessions', { login, password });
    return this;
  }

  get(path) {
    return this.send('GET', path);
  }

  post(path, body = {}) {
    return this.send('POST', path, JSON.stringify(body), 'application/json');
  }

  put(path, body = {}) {
    return this.send('PUT', path, JSON.stringify(body), 'application/json');
  }

  async upload(path, field, bytes) {
    const form = new FormData();
    form.append(field, new Blob([bytes]));
    const encoded = new Response(form);
    return this.send('POST', path, Buffer.from(await encoded.arrayBuffer()), encoded.headers.get('Content-Type'));
  }

  /** Waits for the job that a call started. */
  async finish(started) {
    const { job_id } = await started;
    for (let pause = this.pollMs; ; pause = Math.min(pause * 1.05, SCREEN_POLL_MS)) {
      const job = await sleep(pause).then(() => this.get(`/jobs/${job_id}`));
      if (job.status === 'done') return job;
      if (job.status === 'failed') throw new Error(job.message);
    }
  }

  send(method, path, body, type, more) {
    const headers = { host: `localhost:${this.port}`, cookie: this.cookie, 'user-agent': 'benchmark', ...more };
    if (type) headers['content-type'] = type;
    const options = { agent, host: '127.0.0.1', port: this.port, method, path: `/api/v1${path}`, headers };
    return new Promise((resolve, reject) => {
      const onResponse = (response) => {
        const chunks = [];
        this.cookie = response.headers['set-cookie']?.[0].split(';')[0] ?? this.cookie;
        response.on('error', reject).on('data', (chunk) => chunks.push(chunk));
        response.on('end', () => {
          const bytes = Buffer.concat(chunks);
          const { statusCode: status, headers } = response;
          if (status >= 300)
            reject(Object.assign(new Error(`${method} ${path}: ${status} ${bytes}`), { status, headers }));
          else resolve(headers['content-type']?.includes('json') ? JSON.parse(bytes) : bytes);
        });
      };
      request(options, onResponse).on('error', reject).end(body);
    });
  }
}
