import type { Cue, Frame, Haptic } from "#core";
import { match } from "../match.ts";
import type { Store } from "../shell/store.ts";
import { word } from "../shell/words.ts";
import { copy, paste } from "./clipboard.ts";
import { Display } from "./display.ts";
import { chooseFile, download } from "./files.ts";
import { announce, toast } from "./remarks.ts";
import { Speaker } from "./speaker.ts";

/** Milliseconds on, off and on again. */
const VIBRATIONS: Record<Haptic, number[]> = {
  Light: [8],
  Heavy: [28],
  Refusal: [18, 60, 18],
  Success: [14, 70, 14, 70, 36],
};

/** All that a frame asks for besides being drawn. */
export class Device {
  private readonly speaker = new Speaker();
  private readonly display = new Display();
  /** Whether the latest copy worked. */
  private copied = Promise.resolve(true);

  constructor(private readonly store: Store) {}

  prepare(): void {
    this.speaker.prepare();
  }

  follow(frame: Frame): void {
    this.display.follow(frame);
    for (const cue of frame.cues) void this.perform(cue);
  }

  private perform(cue: Cue): Promise<void> | void {
    const { send } = this.store;
    return match<Cue, Promise<void> | void>(cue, {
      Play: ({ sound }) => this.speaker.play(sound),
      Feel: ({ haptic }) => {
        if ("vibrate" in navigator && navigator.userActivation.hasBeenActive) {
          navigator.vibrate(VIBRATIONS[haptic]);
        }
      },
      Announce: ({ text }) => announce(text),
      WriteClipboard: ({ text }) => void (this.copied = copy(text)),
      Copied: async ({ text }) => toast((await this.copied) ? text : word("notCopied")),
      ReadClipboard: async () => {
        const text = await paste();
        if (text === undefined) toast(word("notPasted"));
        else send({ Pasted: { text } });
      },
      Share: ({ text }) => share(text),
      SaveFile: ({ name, text }) => {
        download(name, text);
        send("FileSaved");
      },
      OpenFile: async ({ most_bytes }) => {
        const file = await chooseFile();
        await file
          ?.slice(0, most_bytes)
          .arrayBuffer()
          .then(
            (bytes) => this.store.openFile(new Uint8Array(bytes)),
            () => send("FileNotOpened"),
          );
      },
    });
  }
}

async function share(text: string): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled) toast(word((await copy(text)) ? "copied" : "notCopied"));
  }
}
