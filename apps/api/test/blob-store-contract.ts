import { randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { PART_SIZE } from '../src/platform/files/s3/s3-blob-store';

export async function keysOf(store) {
  const keys = [];
  for await (const key of store.keys()) keys.push(key);
  return keys.sort();
}

/** In chunks that never end where a part does. */
function* chunksOf(bytes) {
  for (let start = 0; start < bytes.length; start += 700_001) yield bytes.subarray(start, start + 700_001);
}

const streamOf = (bytes) => Readable.from(chunksOf(bytes));

export const brokenAfter = (bytes) =>
  Readable.from(
    (function* () {
      yield* chunksOf(bytes);
      throw new Error('the source broke');
    })(),
  );

/** What the product expects of any store. `open` gives an empty one. */
export function blobStoreContract(open) {
  let store;
  beforeAll(async () => (store = await open()));
  afterEach(() => Promise.all(['abc123', 'scorm/a', 'scorm/ab', 'scorm-uploads/a'].map((key) => store.remove(key))));

  const bytes = randomBytes(2 * PART_SIZE + 5);
  const text = (value) => Buffer.from(value);

  test('an empty store is sound, and its probe leaves nothing', async () => {
    expect(await store.probe()).toBeNull();
    expect(await keysOf(store)).toEqual([]);
  });

  test.each([0, 1, PART_SIZE, bytes.length])('%i bytes come back, from a buffer or a stream', async (size) => {
    const content = bytes.subarray(0, size);
    await store.put('abc123', content);
    await store.put('scorm/a/0', streamOf(content));
    expect((await store.get('scorm/a/0')).equals(content)).toBe(true);
    expect((await buffer(await store.open('abc123'))).equals(content)).toBe(true);
  });

  test('a range includes both of its ends', async () => {
    await store.put('abc123', streamOf(bytes));
    const last = bytes.length - 1;
    for (const [start, end] of [
      [0, 0],
      [5, 99],
      [PART_SIZE - 2, PART_SIZE + 2],
      [last, last],
    ])
      expect(await buffer(await store.open('abc123', { start, end }))).toEqual(bytes.subarray(start, end + 1));
  });

  test('a reader may leave in the middle', async () => {
    await store.put('abc123', bytes);
    for await (const chunk of await store.open('abc123')) if (chunk.length > 0) break;
    expect((await store.get('abc123')).length).toBe(bytes.length);
  });

  test('a missing key is ENOENT to read, and nothing to remove', async () => {
    await expect(store.get('abc123')).rejects.toMatchObject({ code: 'ENOENT' });
    await expect(store.open('scorm/a/0', { start: 0, end: 1 })).rejects.toMatchObject({ code: 'ENOENT' });
    await store.remove('scorm/a');
    expect(await store.has('abc123')).toBe(false);
    await store.put('abc123', text('one'));
    expect(await store.has('abc123')).toBe(true);
  });

  test.each([10, PART_SIZE + 10])('a source that breaks after %i bytes changes nothing', async (size) => {
    await store.put('abc123', text('before'));
    for (const key of ['abc123', 'scorm/a/0'])
      await expect(store.put(key, brokenAfter(bytes.subarray(0, size)))).rejects.toThrow('the source broke');
    expect(String(await store.get('abc123'))).toBe('before');
    expect(await keysOf(store)).toEqual(['abc123']);
  });

  test('a source that cannot be opened fails the call, not the process', async () => {
    await expect(store.put('abc123', createReadStream(`${__dirname}/no-such-file`))).rejects.toThrow('ENOENT');
  });

  test('of simultaneous writers one wins whole', async () => {
    const versions = ['a', 'b', 'c', 'd'].map((letter) => letter.repeat(100_000));
    await Promise.all(versions.map((version) => store.put('abc123', text(version))));
    expect(versions).toContain(String(await store.get('abc123')));
  });

  test('removing a folder spares the keys that only begin like it', async () => {
    const spared = ['abc123', 'scorm-uploads/a', 'scorm/ab/0'];
    for (const key of [...spared, 'scorm/a/0', 'scorm/a/1']) await store.put(key, text(key));
    await store.remove('scorm/a');
    await store.remove('abc');
    expect(await keysOf(store)).toEqual(spared);
  });

  test('more keys than a page of a listing holds are listed and removed', async () => {
    const keys = Array.from({ length: 1010 }, (_, number) => `scorm/a/${number}`).sort();
    for (let start = 0; start < keys.length; start += 50)
      await Promise.all(keys.slice(start, start + 50).map((key) => store.put(key, text(key))));
    expect(await keysOf(store)).toEqual(keys);
    await store.remove('scorm/a');
    expect(await keysOf(store)).toEqual([]);
  });
}
