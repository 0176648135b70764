import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { ReadableStream } from 'node:stream/web';
import pLimit from 'p-limit';
import type { S3mini, UploadPart } from 's3mini';
import type { S3Settings } from '../../config/config';
import { markOutage } from '../../errors/outages';
import type { BlobStore, StoreFault } from '../blob-store';
import type { ByteRange } from '../download';
import { patientFetch } from './patient-fetch';
import { explainS3, S3Failure } from './s3-faults';

/** S3 takes up to 10,000 parts of 5 MB or more. Some stores want all but the last to be equal. */
export const PART_SIZE = 8 * 2 ** 20;
const KEYS_PER_PAGE = 1000;
const REMOVALS_AT_ONCE = 8;
const PROBES = 'probes/';

/** The last part is the only short one, and may be empty. */
async function* partsOf(body: Buffer | Readable): AsyncIterable<Buffer> {
  let held: Buffer[] = [];
  let size = 0;
  for await (const chunk of Buffer.isBuffer(body) ? [body] : (body as AsyncIterable<Buffer | string>)) {
    let rest = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    while (size + rest.length >= PART_SIZE) {
      yield Buffer.concat([...held, rest], PART_SIZE);
      [rest, held, size] = [rest.subarray(PART_SIZE - size), [], 0];
    }
    held.push(rest);
    size += rest.length;
  }
  yield Buffer.concat(held);
}

/** The client has no address or keys of its own to fall back on, unlike the clouds' SDKs. */
export class S3BlobStore implements BlobStore {
  private client?: Promise<S3mini>;

  constructor(private readonly settings: S3Settings) {}

  /** One part at a time, so an upload of any size holds about two parts in memory. */
  async put(key: string, body: Buffer | Readable): Promise<void> {
    const sent: UploadPart[] = [];
    let uploadId = '';
    try {
      for await (const part of partsOf(body)) {
        if (!uploadId && part.length < PART_SIZE) return void (await this.ask((s3) => s3.putObject(key, part)));
        uploadId ||= await this.ask((s3) => s3.getMultipartUploadId(key));
        if (part.length > 0) sent.push(await this.ask((s3) => s3.uploadPart(key, uploadId, part, sent.length + 1)));
      }
      await this.ask(async (s3) => {
        // A store that fails while it joins the parts has already answered 200.
        if (!(await s3.completeMultipartUpload(key, uploadId, sent)).etag) throw new Error('it did not join the parts');
      });
    } catch (error) {
      if (uploadId) await this.ask((s3) => s3.abortMultipartUpload(key, uploadId)).catch(() => undefined);
      throw error;
    }
  }

  async get(key: string): Promise<Buffer> {
    return buffer(await this.open(key));
  }

  async open(key: string, range?: ByteRange): Promise<Readable> {
    const { body } = await this.ask((s3) => s3.getObjectRaw(key, !range, range?.start, range && range.end + 1));
    if (!body) return Readable.from([]);
    return Readable.fromWeb(body as ReadableStream).on('error', (error) => markOutage(error, 'storage_down'));
  }

  async has(key: string): Promise<boolean> {
    return (await this.ask((s3) => s3.objectExists(key))) === true;
  }

  /** Key by key: stores disagree on the checksum that a bulk removal must carry. */
  async remove(key: string): Promise<void> {
    const inside: string[] = [];
    for await (const each of this.list(`${key}/`)) inside.push(each);
    await pLimit(REMOVALS_AT_ONCE).map(inside, (each) => this.ask((s3) => s3.deleteObject(each)));
    await this.ask((s3) => s3.deleteObject(key));
  }

  async *keys(): AsyncIterable<string> {
    for await (const key of this.list('')) if (!key.endsWith('/') && !key.startsWith(PROBES)) yield key;
  }

  async probe(): Promise<StoreFault | null> {
    const key = PROBES + randomUUID();
    try {
      // A listing comes first, since some stores make a missing bucket on the first write.
      await this.page(key);
      await this.put(key, Buffer.from('probe'));
      await this.get(key);
      await this.ask((s3) => s3.deleteObject(key));
      return null;
    } catch (error) {
      return explainS3(error as Error, this.settings);
    }
  }

  private async *list(prefix: string): AsyncIterable<string> {
    let token: string | undefined;
    do {
      const page = await this.page(prefix, token);
      for (const { Key } of page.objects ?? []) yield Key;
      token = page.nextContinuationToken;
    } while (token);
  }

  private page(prefix: string, token?: string) {
    return this.ask(async (s3) => {
      const page = await s3.listObjectsPaged('/', prefix, KEYS_PER_PAGE, token);
      if (!page) throw Object.assign(new Error('the bucket does not exist'), { status: 404 });
      return page;
    });
  }

  private async ask<Result>(request: (s3: S3mini) => Promise<Result>): Promise<Result> {
    const { endpoint, bucket, ...access } = this.settings;
    this.client ??= import('s3mini').then(
      ({ S3mini }) => new S3mini({ ...access, endpoint: `${endpoint}/${bucket}`, fetch: patientFetch }),
    );
    return request(await this.client).catch((error: Error) => {
      throw new S3Failure(error);
    });
  }
}
