import { API_PREFIX } from '#platform';
import { Agent, request } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** Text that goes into the address or the body as it is, unescaped. */
export class Raw {
  constructor(text) {
    this.text = text;
  }
}

const inAddress = (value) => (value instanceof Raw ? value.text : encodeURIComponent(value));

function jsonOf(body) {
  const raws = [];
  const text = JSON.stringify(body, (_, value) => (value instanceof Raw ? `raw#${raws.push(value.text) - 1}` : value));
  return text.replace(/"raw#(\d+)"/g, (_, index) => raws[index]);
}

const BOUNDARY = 'dopusk-test-boundary';

export function formOf(fields, fileName = 'файл') {
  const parts = Object.entries(fields).flatMap(([name, values]) =>
    [values].flat().flatMap((value) => {
      const file = Buffer.isBuffer(value) ? `; filename="${fileName}"\r\nContent-Type: application/octet-stream` : '';
      const head = `--${BOUNDARY}\r\nContent-Disposition: form-data; name="${name}"${file}\r\n\r\n`;
      return [head, file ? value : String(value), '\r\n'];
    }),
  );
  const bytes = Buffer.concat([...parts, `--${BOUNDARY}--\r\n`].map((part) => Buffer.from(part)));
  return { type: `multipart/form-data; boundary=${BOUNDARY}`, bytes };
}

/** A row as a request. The operation's description decides which of its input goes in the query. */
export function requestOf(operation, { path, input, content }) {
  const values = [...path];
  const inQuery = ([name]) => operation.parameters.some((given) => given.in === 'query' && given.name === name);
  const query = Object.entries(input)
    .filter(inQuery)
    .flatMap(([name, given]) => [given].flat().map((value) => `${name}=${inAddress(value)}`));
  const fields = input.body ?? Object.fromEntries(Object.entries(input).filter((entry) => !inQuery(entry)));
  const body = () => (operation.isForm ? formOf(fields) : { type: 'application/json', bytes: jsonOf(fields) });
  return {
    method: operation.method,
    address:
      operation.path.replace(/\{\w+\}/g, () => inAddress(values.shift())) + (query.length ? `?${query.join('&')}` : ''),
    ...(content ?? (operation.method !== 'get' && body())),
  };
}

/** Unlike a browser it keeps its connections, sends any address, and ignores a cookie that signs it out. */
export class Client {
  agent = new Agent({ keepAlive: true });

  constructor(url) {
    this.url = url;
  }

  async send(cookie, { method, address, type, bytes }) {
    const headers = { ...(cookie && { cookie }) };
    if (type) Object.assign(headers, { 'content-type': type, 'content-length': Buffer.byteLength(bytes) });
    const response = await new Promise((resolve, reject) => {
      const options = { agent: this.agent, method, path: API_PREFIX + address, headers };
      request(this.url, options, resolve).on('error', reject).end(bytes);
    });
    const content = await buffer(response);
    const body = response.headers['content-type']?.includes('json') ? JSON.parse(content.toString()) : undefined;
    const status = response.statusCode;
    const outcome = status < 400 ? String(status) : `${status} ${body?.message?.split(' #').at(-1)}`;
    return { status, outcome, body, content };
  }
}
