import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import { built } from "./programs.ts";

/** A friend on the native core, with its threads and its own socket, by way of `millstone play`. */
export class Terminal {
  private readonly process;
  /** All that it has printed since the last line was typed. */
  private printed = "";

  constructor(folder: string, ...options: string[]) {
    const env = { ...process.env, LANGUAGE: "en", LC_ALL: "en_GB.UTF-8" };
    this.process = spawn(built("debug/millstone"), ["play", "--data", folder, ...options], { env });
    this.process.stdout.setEncoding("utf8").on("data", (text: string) => (this.printed += text));
  }

  type(...lines: string[]) {
    this.printed = "";
    this.process.stdin.write(lines.map((line) => `${line}\n`).join(""));
  }

  /** Waits until it prints `words`, which it does whenever its screen changes. */
  async read(words: RegExp) {
    await expect.poll(() => this.printed, { intervals: [20] }).toMatch(words);
    return words.exec(this.printed) ?? [];
  }

  close() {
    this.process.kill();
  }
}
