import type { Launch } from "#core";
import { draw } from "../App.tsx";
import { Store } from "./store.ts";

/** Shows that another tab has the saves, until the player chooses to carry on in this one. */
export function offerTakeover(launch: Launch): Promise<void> {
  return new Promise((resolve, reject) => {
    const store = new Store(
      launch,
      { saves: "InUse", unsupported: [] },
      // That screen has one button.
      { show: ({ frame }) => draw(frame, 0, () => resolve()), run: () => undefined, fail: reject },
    );
    store.send("Poll");
  });
}
