import { test } from "../tests/support/test.ts";

for (const [encoding, locale, label] of [
  ["br", "en", "Play Dara"],
  ["gzip", "en", "Play Dara"],
  ["gzip", "hi", "दारा खेलें"],
] as const) {
  test(`transfer by ${encoding} in ${locale}`, async ({ stranger, server }) => {
    const player = await stranger({ locale, serviceWorkers: "block" });
    const session = await player.page.context().newCDPSession(player.page);
    let bytes = 0;
    session.on("Network.loadingFinished", (it) => (bytes += it.encodedDataLength));
    await session.send("Network.enable");
    await session.send("Network.setExtraHTTPHeaders", { headers: { "Accept-Encoding": encoding } });
    // What comes afterwards is withheld, which shows that home does not need it.
    await session.send("Network.setBlockedURLs", { urls: ["*thinker_bg*", "*.wav"] });
    await player.open(server.origin);
    await player.press(label);
    console.log(`Before home works, ${encoding}, ${locale}: ${Math.round(bytes / 1000)} kB`);
  });
}
