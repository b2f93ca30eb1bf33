import { chooseLanguage, supplyLanguage } from "#core";

const FILES = import.meta.glob<string>("../../generated/languages/*.json", {
  query: "?url",
  import: "default",
  eager: true,
});

const ENGLISH = "en";
/** Whether each language that was fetched has come. The core contains English. */
const arrivals = new Map([[ENGLISH, true]]);

/** The languages to tell the core. */
export function systemLanguages(): string[] {
  return [chooseLanguage([...navigator.languages])];
}

export function hasTried(tag: string): boolean {
  return arrivals.has(tag);
}

/** The language that a core speaks which wants `tag`. */
export function spoken(tag: string): string {
  return arrivals.get(tag) ? tag : ENGLISH;
}

/** Hands the core a language that it lacks. If that fails, it goes on in English. */
export async function loadLanguage(tag: string): Promise<void> {
  const address = FILES[`../../generated/languages/${tag}.json`];
  try {
    if (address) supplyLanguage(tag, await (await fetch(address)).text());
    arrivals.set(tag, true);
  } catch (error) {
    console.warn(error);
    arrivals.set(tag, false);
  }
}
