// Reads a PDF from standard input and prints, as JSON, each page's text and with --qr the first QR code.
import jsQR from 'jsqr';
import { buffer } from 'node:stream/consumers';
import { extractText, getDocumentProxy, renderPageAsImage } from 'unpdf';

// PDF.js uses these, and Node 20 lacks them.
if (!globalThis.Iterator) {
  const prototype = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
  globalThis.Iterator = { prototype };
  for (const name of ['filter', 'find', 'some']) {
    prototype[name] = function (test) {
      return [...this][name](test);
    };
  }
  ArrayBuffer.prototype.transferToFixedLength = function (length = this.byteLength) {
    return this.slice(0, length);
  };
}

const SCALE = 3;
const bytes = await buffer(process.stdin);
const { text: pages } = await extractText(await getDocumentProxy(new Uint8Array(bytes)));

async function firstQr() {
  const canvas = await import('@napi-rs/canvas');
  for (let page = 1; page <= pages.length; page++) {
    const png = await renderPageAsImage(new Uint8Array(bytes), page, {
      scale: SCALE,
      canvasImport: async () => canvas,
    });
    const image = await canvas.loadImage(Buffer.from(png));
    const context = canvas.createCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const code = jsQR(data, image.width, image.height, { inversionAttempts: 'dontInvert' });
    if (code) return Buffer.from(code.binaryData).toString();
  }
  return null;
}

console.log(JSON.stringify({ pages, qr: process.argv.includes('--qr') ? await firstQr() : undefined }));
