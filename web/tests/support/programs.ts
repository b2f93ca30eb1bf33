import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

export const CHECKOUT = resolve(import.meta.dirname, "../../..");
export const SITE = join(CHECKOUT, "target/web");

/** A program that Cargo has built, such as `debug/millstone`. */
export function built(name: string): string {
  return join(CHECKOUT, "target", name);
}

/** A browser on the PATH, or wherever a setting such as MILLSTONE_CHROMIUM says. */
export function installed(browser: "chromium" | "firefox"): string {
  const setting = `MILLSTONE_${browser.toUpperCase()}`;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = process.env[setting] ?? folders.map((it) => join(it, browser)).find(existsSync);
  if (!found) throw new Error(`install ${browser}, or name its program in ${setting}`);
  return found;
}
