import { ManagersService } from '#people';
import { outcome } from './support/http';
import { startApp } from './support/test-app';

const admin = { name: 'Администратор', login: 'admin', password: 'Свой пароль 1' };

let product;
beforeAll(async () => {
  // As in `dopusk demo`, another application has come and gone in this process.
  await (await startApp()).close();
  product = await startApp({ env: { PUBLIC_URL: 'https://dopusk.test', TRUSTED_PROXIES: '1' } });
  await product.app.get(ManagersService).createAdmin(admin);
});
afterAll(() => product.close());

const signIn = (input) => product.visitor().post('/authsessions').set('X-Forwarded-Proto', 'https').send(input);

test('behind an HTTPS proxy the cookie is Secure', async () => {
  const { headers } = await signIn(admin);
  expect(headers['set-cookie'][0]).toMatch(/; Secure/);
  expect(headers['strict-transport-security']).toMatch(/max-age/);
});

test('a session works after an earlier application has closed', async () => {
  const [cookie] = (await signIn(admin)).headers['set-cookie'][0].split(';');
  expect(await outcome(product.visitor().get('/users/me').set('Cookie', cookie))).toBe('200');
});

test('a chosen password is kept only as a hash, and must be typed exactly', async () => {
  expect(await product.db.sql('SELECT * FROM users')).toMatchObject([
    { password_hash: expect.stringMatching(/^\$argon2id\$/), sealed_source_password: null },
  ]);
  expect(await outcome(signIn({ ...admin, password: admin.password.toLowerCase() }))).toBe('401 wrong_credentials');
});

test("the demo's accounts are not offered", async () => {
  expect(await outcome(product.visitor().get('/demo'))).toBe('404 not_found');
});
