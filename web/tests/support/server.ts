import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { built, SITE } from "./programs.ts";

/** The real room server, serving the site. */
export class RoomServer {
  /** With no slash at its end. */
  origin = "http://127.0.0.1:0";
  private process: ChildProcess | undefined;

  constructor(
    private readonly database: string,
    private readonly site = SITE,
  ) {}

  /** On the port that it had before, if any. */
  async start() {
    const listen = new URL(this.origin).host;
    const options = ["--listen", listen, "--web", this.site, "--no-rate-limit", "--log", "error"];
    const server = spawn(
      built("debug/millstone-server"),
      [...options, "--database", `sqlite://${this.database}`],
      { stdio: ["ignore", "pipe", "inherit"] },
    );
    this.process = server;
    const [greeting] = (await once(createInterface(server.stdout), "line")) as [string];
    this.origin = greeting.replace(/^.*ws:/, "http:");
    return this;
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    this.process = undefined;
  }
}
