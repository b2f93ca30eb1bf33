import type { Sound } from "#core";

const FILES: Record<Sound, string> = {
  Place: "place",
  Slide: "slide",
  Capture: "capture",
  Refuse: "refuse",
  Win: "win",
  Lose: "lose",
  Draw: "draw",
};
/** That of the files. */
const SAMPLE_RATE = 32_000;

/** Plays the sounds. One that has not arrived, or that the browser will not yet allow, is dropped. */
export class Speaker {
  private readonly sounds = new Map<string, AudioBuffer>();
  private output: AudioContext | undefined;

  prepare(): void {
    const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
    for (const name of Object.values(FILES)) {
      fetch(`sounds/${name}.wav`, { priority: "low" })
        .then((response) => response.arrayBuffer())
        .then((bytes) => decoder.decodeAudioData(bytes))
        .then((sound) => this.sounds.set(name, sound), console.info);
    }
    // Sound may start, or come back after a phone call, only in answer to the player.
    for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => this.wake());
  }

  play(sound: Sound): void {
    const buffer = this.sounds.get(FILES[sound]);
    if (!buffer || this.output?.state !== "running") return;
    const source = new AudioBufferSourceNode(this.output, { buffer });
    source.connect(this.output.destination);
    source.start();
  }

  private wake(): void {
    this.output ??= new AudioContext();
    if (this.output.state !== "running") this.output.resume().catch(console.info);
  }
}
