import { cpSync } from 'node:fs';
import { join } from 'node:path';

const ENTRIES = ['main', 'thread', 'tooling'];
const FONT_FACES = ['400Regular', '400Regular_Italic', '700Bold', '700Bold_Italic'];

/** Bundles the API with the workspace's libraries. npm packages stay outside, as the root package's dependencies. */
export function serverConfig(root) {
  const workspace = join(root, '../..');
  const outDir = join(workspace, 'dist/server');
  const copyFonts = () => {
    const source = join(workspace, 'node_modules/@expo-google-fonts/pt-serif');
    for (const face of FONT_FACES) {
      cpSync(join(source, face, `PTSerif_${face}.ttf`), join(outDir, 'fonts', `PTSerif_${face}.ttf`));
    }
    cpSync(join(source, 'LICENSE_FONT'), join(outDir, 'fonts/LICENSE'));
  };
  return {
    root,
    plugins: [{ name: 'copy-fonts', writeBundle: copyFonts }],
    ssr: { noExternal: [/^@dopusk\//] },
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      emptyOutDir: true,
      sourcemap: true,
      rolldownOptions: {
        input: Object.fromEntries(ENTRIES.map((name) => [name, join(root, `src/${name}.ts`)])),
        output: { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: 'shared-[hash].js', keepNames: true },
      },
    },
  };
}
