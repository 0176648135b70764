import react from '@vitejs/plugin-react';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

/** The server sends these ready-made copies, and never compresses on the fly. */
const precompress = (outDir) => ({
  name: 'precompress',
  writeBundle() {
    for (const name of readdirSync(outDir).filter((file) => /\.(js|css|svg)$/.test(file))) {
      const path = join(outDir, name);
      const body = readFileSync(path);
      writeFileSync(`${path}.gz`, gzipSync(body, { level: 9 }));
      writeFileSync(`${path}.br`, brotliCompressSync(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }));
    }
  },
});

export function webAppConfig(root) {
  const app = basename(root);
  const outDir = join(root, '../../dist/web', app);
  return {
    root,
    base: `/assets/${app}/`,
    plugins: [react(), precompress(outDir)],
    build: {
      outDir,
      assetsDir: '',
      emptyOutDir: true,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 700,
      // Learners' phones are often years old.
      target: ['chrome90', 'safari15', 'firefox90'],
    },
  };
}
