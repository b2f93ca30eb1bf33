import type { Errand, Launch, Preference, Update } from "#core";
import { draw } from "../App.tsx";
import { Device } from "../device/device.ts";
import { hasTried, loadLanguage, spoken, systemLanguages } from "../host/languages.ts";
import type { Saves } from "../host/saves.ts";
import { holdSight, inSight, type Sight } from "../host/sight.ts";
import { Thinker } from "../host/thinker.ts";
import { match } from "../match.ts";
import { Store } from "./store.ts";
import { Trail } from "./trail.ts";
import { Versions } from "./versions.ts";
import { apologise } from "./words.ts";

/** Joins the core to the browser. */
export class Shell {
  private readonly store: Store;
  private readonly device: Device;
  private readonly thinker = new Thinker((news) => this.store.hear(news));
  private readonly trail = new Trail({
    bookmarks: () => this.store.bookmarks(),
    revisit: (bookmarks) => this.store.revisit(bookmarks),
  });
  private readonly versions = new Versions();
  private fetching: Promise<void> | undefined;
  private timer: number | undefined;
  /** A core that fails again before the player has done anything would fail for ever. */
  private mayRestart = !this.trail.followsFault;

  constructor(
    launch: Launch,
    private readonly saves: Saves,
    unsupported: Preference[],
  ) {
    this.store = new Store(
      launch,
      { saves: saves.found, unsupported },
      {
        show: (update) => this.show(update),
        run: (errand) => this.run(errand),
        fail: (cause) => void this.restart(cause),
      },
    );
    this.device = new Device(this.store);
  }

  open(sight: Sight | undefined): void {
    const { store, trail } = this;
    if (trail.followsFault) store.hear("Restarted");
    else if (trail.found) store.revisit(trail.found);
    else store.arrive(location.href, document.baseURI);

    addEventListener("click", () => (this.mayRestart = true), { capture: true });
    addEventListener("languagechange", () => {
      store.send({ SetLanguages: { languages: systemLanguages() } });
    });
    void this.followSight(sight);
    // The rest of the site comes once the first screen is painted.
    requestAnimationFrame(() =>
      setTimeout(() => {
        this.device.prepare();
        this.thinker.prepare();
        void this.versions.watch();
      }),
    );
  }

  private show({ frame, depth, is_idle }: Update): void {
    if (!hasTried(frame.language)) {
      // What is on the page stays until the words have come, so that no English flashes by.
      this.fetching ??= loadLanguage(frame.language).then(() => {
        this.fetching = undefined;
        this.store.wake();
      });
      return;
    }
    document.documentElement.lang = spoken(frame.language);
    draw(frame, depth, this.store.send);
    this.trail.follow(depth);
    this.device.follow(frame);
    this.versions.allow(is_idle);
  }

  private run(errand: Errand): void {
    match(errand, {
      Wake: () => this.store.wake(),
      SetTimer: ({ millis }) => {
        clearTimeout(this.timer);
        if (millis !== null) this.timer = window.setTimeout(() => this.store.wake(), millis + 1);
      },
      Keep: ({ batch, files }) => {
        void this.saves.keep(files).then((failure) => {
          if (failure === "Displaced") location.reload();
          else this.store.hear({ Kept: { batch, failure } });
        });
      },
      Think: ({ job, supplements }) => this.thinker.think(job, supplements),
      StopThinking: () => this.thinker.stop(),
      Restart: ({ reason }) => this.store.fail(reason),
    });
  }

  /** Pauses while the tab is hidden, and starts again from the saves if another tab has had them. */
  private async followSight(sight: Sight | undefined): Promise<void> {
    const isShared = this.saves.found !== "Refused";
    for (;;) {
      if ((await sight?.lost) === "stolen" && isShared) break;
      this.store.send("Background");
      await inSight();
      sight = await holdSight({ steal: !isShared });
      if (!sight || (await this.saves.keep([])) === "Displaced") break;
      this.store.send("Foreground");
    }
    location.reload();
  }

  private async restart(cause: unknown): Promise<void> {
    console.error(cause);
    if (!this.mayRestart) {
      apologise("notStarted");
      return;
    }
    // Behind every write that is on its way.
    await this.saves.keep([]);
    this.trail.noteFault();
    location.reload();
  }
}
