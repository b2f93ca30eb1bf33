import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { Plugin } from "vite";

const COMPRESSIBLE = /\.(css|js|json|svg|wasm|wav|webmanifest)$/;

/** Puts a `.br` and a `.gz` beside each file, for a server to choose from. */
export function compress(): Plugin {
  let folder = "";
  return {
    name: "compress",
    enforce: "post",
    configResolved: (config) => void (folder = join(config.root, config.build.outDir)),
    closeBundle: {
      // After the service worker is written.
      order: "post",
      async handler() {
        const names = await readdir(folder, { recursive: true });
        const paths = names.filter((it) => COMPRESSIBLE.test(it)).map((it) => join(folder, it));
        await Promise.all(paths.map(compressFile));
      },
    },
  };
}

async function compressFile(path: string): Promise<void> {
  const bytes = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}
