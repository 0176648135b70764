import { crc32, deflateSync } from 'node:zlib';
import type { Content } from 'pdfmake/interfaces';
import { create as createQr } from 'qrcode';

const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** At one bit a pixel, this makes a module's row one byte. It prints at over 300 dpi. */
const PIXELS_IN_MODULE = 8;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function pngChunk(type: string, ...data: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...data]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

/**
 * A black-and-white PNG, which PDFKit embeds without decoding. The libraries' own PNG or SVG takes longer than the
 * rest of a certificate, and separate squares leave hairlines between them, which scanners dislike.
 */
export function qrCode(text: string, size: number): Content {
  const { modules } = createQr([{ data: Buffer.from(text), mode: 'byte' }], { errorCorrectionLevel: 'M' });
  const lines = Array.from({ length: modules.size }, (_, y) => {
    const row = modules.data.subarray(y * modules.size, (y + 1) * modules.size).map((isDark) => (isDark ? 0 : 0xff));
    // Each line starts with its filter: none.
    return Array<Buffer>(PIXELS_IN_MODULE).fill(Buffer.from([0, ...row]));
  });
  const side = uint32(modules.size * PIXELS_IN_MODULE);
  const oneBitGrey = Buffer.from([1, 0, 0, 0, 0]);
  const png = Buffer.concat([
    PNG_SIGNATURE,
    pngChunk('IHDR', side, side, oneBitGrey),
    pngChunk('IDAT', deflateSync(Buffer.concat(lines.flat()), { level: 1 })),
    pngChunk('IEND'),
  ]);
  return { image: `data:image/png;base64,${png.toString('base64')}`, width: size };
}
