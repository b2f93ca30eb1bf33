import { mkdirSync } from "node:fs";
import { type BrowserContext, type BrowserContextOptions, test as base } from "@playwright/test";
import { Player } from "./player.ts";
import { RoomServer } from "./server.ts";
import { StaticHost } from "./static-host.ts";

export const { expect } = base;

interface Fixtures {
  server: RoomServer;
  staticHost: StaticHost;
  /** What the pages threw, or logged as a breach of their policy. A test fails if any is left. */
  faults: string[];
  /** On a blank page. */
  visitor: Player;
  /** At home, on the room server's site. */
  player: Player;
  /** Someone with a browser of their own, on a blank page. */
  stranger: (options?: BrowserContextOptions) => Promise<Player>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern
  server: async ({}, use, info) => {
    mkdirSync(info.outputDir, { recursive: true });
    const server = await new RoomServer(info.outputPath("rooms.db")).start();
    await use(server);
    await server.kill();
  },
  // eslint-disable-next-line no-empty-pattern
  staticHost: async ({}, use) => {
    const host = await new StaticHost().start();
    await use(host);
    host.stop();
  },
  // eslint-disable-next-line no-empty-pattern
  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },
  visitor: async ({ context, faults }, use) => {
    await use(await seat(context, faults));
  },
  player: async ({ visitor, server }, use) => {
    await use(await visitor.open(server.origin));
  },
  stranger: async ({ browser, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      return seat(context, faults);
    });
    for (const context of contexts) await context.close();
  },
});

export async function seat(context: BrowserContext, faults: string[]) {
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => {
    if (/Content.Security.Policy|panicked/.test(message.text())) faults.push(message.text());
  });
  await context.addInitScript(() => (globalThis.millstoneLaunch = { seed: 1, pace_millis: 0 }));
  return new Player(await context.newPage());
}
