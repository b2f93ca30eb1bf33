import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "./programs.ts";

const PATH = "/games/millstone/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** A host like GitHub Pages: plain files under a sub-path, with no headers of ours. */
export class StaticHost {
  /** What to do to a text file, by its name, as a new version would. */
  readonly edits = new Map<string, (text: string) => string>();
  /** The files whose names match this are not served. */
  withheld: RegExp | undefined;

  /** What it would have sent so far, if it compressed as GitHub Pages does. */
  get gzippedBytes() {
    return this.sent.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
  }

  private readonly sent: Buffer[] = [];
  private readonly server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://host");
    const name = pathname.slice(PATH.length) || "index.html";
    if (!pathname.startsWith(PATH) || this.withheld?.test(name)) {
      response.writeHead(404).end();
      return;
    }
    readFile(join(SITE, name)).then(
      (bytes) => {
        this.sent.push(bytes);
        response
          .writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" })
          .end(this.edits.get(name)?.(bytes.toString()) ?? bytes);
      },
      () => response.writeHead(404).end(),
    );
  });

  address = "";

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${PATH}`;
    return this;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
