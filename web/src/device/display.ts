import type { Frame } from "#core";

/** Keeps the screen awake, and full, when a frame says so and the browser allows it. */
export class Display {
  private wakeLock: Promise<WakeLockSentinel | undefined> | undefined;
  /** Once it has been, a player who leaves full screen is not put back. */
  private hasBeenFull = false;

  follow(frame: Frame): void {
    this.keepAwake(frame.keep_awake);
    this.fill(frame.full_screen);
  }

  private keepAwake(isWanted: boolean): void {
    if (isWanted && "wakeLock" in navigator) {
      this.wakeLock ??= navigator.wakeLock.request().catch(() => undefined);
    } else {
      void this.wakeLock?.then((lock) => lock?.release());
      this.wakeLock = undefined;
    }
  }

  private fill(isWanted: boolean): void {
    if (isWanted === this.hasBeenFull || !document.fullscreenEnabled) return;
    // A remembered choice has to wait for the player's first tap.
    if (isWanted && !navigator.userActivation.isActive) return;
    this.hasBeenFull = isWanted;
    if (isWanted) document.documentElement.requestFullscreen().catch(console.info);
    else if (document.fullscreenElement) void document.exitFullscreen();
  }
}
