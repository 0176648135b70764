import { isUtf8 } from 'node:buffer';

const DECLARATION = /(?:<meta[^>]+charset|<\?xml[^>]+encoding|^@charset)\s*=?\s*["']?([\w-]+)/i;

function knownCharset(label: string | undefined): string | undefined {
  try {
    return label && new TextDecoder(label).encoding;
  } catch {
    return undefined;
  }
}

const wideCharset = (head: Buffer) =>
  ({ fffe: 'utf-16le', feff: 'utf-16be', '3c00': 'utf-16le', '003c': 'utf-16be' })[head.toString('hex', 0, 2)];

/** For text that is not UTF-8. A declaration often outlives a re-saving, so one that says UTF is not believed. */
function legacyCharset(head: Buffer): string {
  const declared = knownCharset(DECLARATION.exec(head.toString('latin1', 0, 2048))?.[1]);
  return declared && !declared.startsWith('utf-') ? declared : 'windows-1251';
}

export const decodeMarkup = (bytes: Buffer) =>
  new TextDecoder(wideCharset(bytes) ?? (isUtf8(bytes) ? 'utf-8' : legacyCharset(bytes))).decode(bytes);

/** Tells a file's charset from its chunks, as they pass. */
export class CharsetWatch {
  private readonly decoder = new TextDecoder('utf-8', { fatal: true });
  private head?: Buffer;
  private isUtf8 = true;

  see(chunk: Buffer): void {
    this.head ??= chunk;
    try {
      if (this.isUtf8) this.decoder.decode(chunk, { stream: true });
    } catch {
      this.isUtf8 = false;
    }
  }

  get charset(): string {
    const head = this.head ?? Buffer.alloc(0);
    return wideCharset(head) ?? (this.isUtf8 ? 'utf-8' : legacyCharset(head));
  }
}
