import { type ChildProcess, spawn } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { CHECKOUT } from "./programs.ts";

/** No public authority vouches for this name, so Caddy would ask none. */
const DOMAIN = "localhost";
/** A club's own authority, and no port but one on loopback. */
const OPTIONS = [
  "local_certs",
  "admin off",
  "auto_https disable_redirects",
  "default_bind 127.0.0.1",
];

/** The real Caddy on the Caddyfile that is deployed, with a new certificate authority. */
export class Caddy {
  /** With no slash at its end. */
  origin = "";
  private process: ChildProcess | undefined;

  constructor(
    private readonly folder: string,
    private readonly upstream: string,
  ) {}

  async start(): Promise<this> {
    const port = await freePort();
    this.origin = `https://${DOMAIN}:${port}`;
    const caddy = spawn("caddy", ["run", "--config", join(CHECKOUT, "deploy/Caddyfile")], {
      stdio: ["ignore", "ignore", "pipe"],
      env: {
        PATH: process.env.PATH,
        HOME: this.folder,
        XDG_CONFIG_HOME: this.folder,
        XDG_DATA_HOME: this.folder,
        MILLSTONE_DOMAIN: DOMAIN,
        MILLSTONE_UPSTREAM: this.upstream,
        MILLSTONE_CADDY_OPTIONS: [...OPTIONS, `https_port ${port}`].join("\n"),
      },
    });
    this.process = caddy;
    await once(caddy, "spawn");
    let log = "";
    for await (const line of createInterface(caddy.stderr)) {
      log += `${line}\n`;
      if (!line.includes("certificate obtained successfully")) continue;
      // A full pipe would stop it.
      caddy.stderr.resume();
      return this;
    }
    // Caddy cannot pick its own port, and another test may take ours before it does.
    if (log.includes("address already in use")) return this.start();
    throw new Error(`Caddy stopped:\n${log}`);
  }

  /** The key that signs its certificates, as Chromium names one. */
  get signingKey() {
    const pem = readFileSync(join(this.folder, "caddy/pki/authorities/local/intermediate.crt"));
    const key = new X509Certificate(pem).publicKey.export({ type: "spki", format: "der" });
    return createHash("sha256").update(key).digest("base64");
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }
}

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}
