import supertest from 'supertest';

/** Opens an address outside /api/v1 as this user's browser would. */
export function openPage(user, address) {
  const { origin, hostname, pathname, search } = new URL(address);
  const cookies = user.jar.getCookies({ domain: hostname, path: '/', secure: false, script: false }).toValueString();
  return supertest(origin)
    .get(pathname + search)
    .set({ Accept: 'text/html', Cookie: cookies });
}
