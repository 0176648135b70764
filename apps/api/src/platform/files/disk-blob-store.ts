import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { codeOf, nullIfMissing, type BlobStore, type StoreFault } from './blob-store';
import type { ByteRange } from './download';

const DRAFT = '.tmp';

/** Keys with no folder are spread over folders named by their first two characters. */
const SHARD_LENGTH = 2;

export class DiskBlobStore implements BlobStore {
  private readonly root: string;

  constructor(dataDir: string) {
    this.root = join(dataDir, 'files');
  }

  async put(key: string, body: Buffer | Readable): Promise<void> {
    const path = this.pathOf(key);
    const draft = `${path}.${randomUUID()}${DRAFT}`;
    // Reading it throws the same error; with no listener, one that came before that would end the process.
    if (!Buffer.isBuffer(body)) body.on('error', () => undefined);
    try {
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      // Renaming a flushed file is atomic, so a crash never leaves half of one under its key.
      await writeFile(draft, body, { flush: true });
      await rename(draft, path);
    } catch (error) {
      if (!Buffer.isBuffer(body)) body.destroy();
      await rm(draft, { force: true }).catch(() => undefined);
      throw error;
    }
  }

  get(key: string): Promise<Buffer> {
    return readFile(this.pathOf(key));
  }

  async open(key: string, range?: ByteRange): Promise<Readable> {
    return (await open(this.pathOf(key))).createReadStream(range);
  }

  async has(key: string): Promise<boolean> {
    return (await stat(this.pathOf(key)).catch(nullIfMissing))?.isFile() ?? false;
  }

  remove(key: string): Promise<void> {
    return rm(this.pathOf(key), { recursive: true, force: true });
  }

  async *keys(): AsyncIterable<string> {
    for await (const path of this.filesUnder('')) {
      const key = path.indexOf('/') === SHARD_LENGTH ? path.slice(SHARD_LENGTH + 1) : path;
      // A stray file, such as a draft, is where no key would lead.
      if (!key.endsWith(DRAFT) && this.pathOf(key) === join(this.root, path)) yield key;
    }
  }

  async probe(): Promise<StoreFault | null> {
    const path = join(this.root, `probe.${randomUUID()}${DRAFT}`);
    try {
      await mkdir(this.root, { recursive: true, mode: 0o700 });
      await writeFile(path, 'probe').finally(() => rm(path, { force: true }));
      return null;
    } catch (error) {
      const code = codeOf(error) ?? '';
      const isSetup = ['EACCES', 'EPERM', 'EROFS'].includes(code);
      return {
        text: `Не удаётся записать файл в папку ${this.root} (${code}).`,
        advice: isSetup
          ? 'Дайте программе право писать в эту папку или укажите другую в DATA_DIR.'
          : 'Проверьте, что диск подключён и на нём есть место.',
        isSetup,
      };
    }
  }

  private async *filesUnder(folder: string): AsyncIterable<string> {
    const entries = await readdir(join(this.root, folder), { withFileTypes: true }).catch(nullIfMissing);
    for (const entry of entries ?? []) {
      if (entry.isDirectory()) yield* this.filesUnder(`${folder}${entry.name}/`);
      else yield folder + entry.name;
    }
  }

  private pathOf(key: string): string {
    return join(this.root, key.includes('/') ? '' : key.slice(0, SHARD_LENGTH), key);
  }
}
