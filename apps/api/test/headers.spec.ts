import { buildOpenApi } from '#platform';
import { Readable } from 'node:stream';
import { of } from 'rxjs';
import { ResponseInterceptor } from '../src/platform/http/response.interceptor';
import { ok } from './support/http';
import { call, operationsOf } from './support/operations';
import { openPage } from './support/pages';
import { PDF_SCAN } from './support/safety';
import { useWorld } from './support/world';

const world = useWorld({ env: { SCORM_URL: 'http://scorm.test' } });
afterEach(() => jest.restoreAllMocks());

const HTML = Buffer.from('<!doctype html><script>document.title = "ran"</script>');
const SVG = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>ran()</script></svg>');

const USUAL = {
  'cache-control': 'no-store',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'permissions-policy': expect.stringContaining('camera=()'),
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};
const PAGE_POLICY =
  "default-src 'self';script-src 'self';object-src 'none';style-src 'self' 'unsafe-inline';img-src 'self' data:;" +
  "font-src 'self' data:;frame-src 'self' http://scorm.test;base-uri 'none';form-action 'self';frame-ancestors 'none'";
const DATA_POLICY =
  "default-src 'none';base-uri 'none';form-action 'none';frame-ancestors 'none';sandbox allow-downloads";
const INERT_DOWNLOAD = {
  'content-disposition': expect.stringMatching(/^attachment/),
  'content-security-policy': DATA_POLICY,
  'content-type': 'application/octet-stream',
  'x-content-type-options': 'nosniff',
};

test.each([
  ['/auth', PAGE_POLICY],
  ['/settings', PAGE_POLICY],
  ['/play/token/content/index.html', PAGE_POLICY],
  ['/api/docs', PAGE_POLICY],
  ['/ops/jobs', PAGE_POLICY.replace("base-uri 'none'", "base-uri 'self'")],
  ['/api/v1/users/me', DATA_POLICY],
  ['/API/V1/users/me', DATA_POLICY],
  ['/api/v1/nothing', DATA_POLICY],
])('%s has the usual headers and its policy', async (path, policy) => {
  const { headers } = await openPage(world.admin, world.url + path);
  expect(headers).toMatchObject({ ...USUAL, 'content-security-policy': policy });
  expect(Object.keys(headers).filter((name) => /^(x-powered-by|access-control)/.test(name))).toEqual([]);
});

test("so has the refusal of an address that is too long for Node's parser", async () => {
  const { status, headers } = await world.admin.get('/users').query({ search: 'x'.repeat(20_000) });
  expect({ status, ...headers }).toMatchObject({ status: 413, ...USUAL, 'content-security-policy': DATA_POLICY });
});

describe('every operation that serves a file', () => {
  function fileOperations() {
    const names = Object.values(buildOpenApi(world.app).paths)
      .flatMap(Object.values)
      .filter(({ responses }) => JSON.stringify(responses).includes('"format":"binary"'))
      .map(({ operationId }) => operationId);
    return operationsOf(world.app).filter(({ name }) => names.includes(name));
  }

  /** Routing, guards and the way out are real. Only the handler is replaced, by one that has been given a bad file. */
  function handlersReturn(makeFile) {
    const { intercept } = ResponseInterceptor.prototype;
    jest.spyOn(ResponseInterceptor.prototype, 'intercept').mockImplementation(function (context) {
      return intercept.call(this, context, { handle: () => of({ name: 'файл.html', inline: true, ...makeFile() }) });
    });
  }

  test.each([
    ['HTML in memory', () => ({ type: 'text/html', body: HTML })],
    ['a script as it is made', () => ({ type: 'text/javascript', body: Readable.from([HTML]) })],
    ['stored SVG', () => ({ type: 'image/svg+xml', size: SVG.length, version: '1', open: () => Readable.from([SVG]) })],
  ])('sends %s as an inert download that is never stored', async (_, makeFile) => {
    const operations = fileOperations();
    expect(operations.length).toBeGreaterThanOrEqual(50);
    handlersReturn(makeFile);
    for (const operation of operations) {
      const user =
        [world.admin, world.client].find(({ me }) => operation.access.includes(me.roles[0])) ?? world.visitor();
      const { status, headers } = await call(user, operation, Array(5).fill(1));
      expect({ name: operation.name, status, ...headers }).toMatchObject({
        name: operation.name,
        status: 200,
        ...INERT_DOWNLOAD,
        // A course's pictures hold nothing personal.
        'cache-control': operation.name === 'getImage' ? expect.stringMatching(/^(private|no-store)/) : 'no-store',
      });
    }
  });
});

describe('an upload', () => {
  async function servedMaterial(bytes, filename, contentType) {
    const upload = world.admin.post(`/courses/${world.course.id}/materials/upload`);
    const { id } = await ok(upload.attach('file', bytes, { filename, contentType }));
    return (await world.admin.get(`/methodologicalmaterials/${id}/file`)).headers;
  }

  test.each([
    [HTML, 'page.html', 'text/html'],
    [SVG, 'picture.svg', 'image/svg+xml'],
    [HTML, 'picture.png', 'image/png'],
    [HTML, 'paper.pdf', 'application/pdf'],
  ])('of markup is only ever a download (%#)', async (...file) => {
    expect(await servedMaterial(...file)).toMatchObject(INERT_DOWNLOAD);
  });

  test('of a PDF is shown as one whatever its name, with no scripts, in our pages alone', async () => {
    expect(await servedMaterial(PDF_SCAN, 'page.html', 'text/html')).toMatchObject({
      'content-type': 'application/pdf',
      'content-disposition': expect.stringMatching(/^inline/),
      'content-security-policy': expect.stringMatching(/script-src 'none'.*frame-ancestors 'self'$/),
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'SAMEORIGIN',
      'cache-control': 'private, no-cache',
    });
  });

  test.each(['/images', '/settings/logo', '/settings/papers/pictures/stamp'])(
    'of markup named as a picture is refused at %s',
    async (path) => {
      for (const bytes of [HTML, SVG]) {
        const { status, body } = await world.admin.post(path).attach('file', bytes, 'picture.png');
        expect([status, Object.keys(body.messages)]).toEqual([422, ['file']]);
      }
    },
  );
});
