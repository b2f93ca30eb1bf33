import { chooseLanguage, supplyLanguage } from "#core";

const FILES = import.meta.glob<string>("../../generated/languages/*.json", {
  query: "?url",
  import: "default",
  eager: true,
});

/** Fetches the player's language if the core lacks it, and returns the languages to tell the core. */
export async function loadLanguages(): Promise<string[]> {
  let tag = chooseLanguage([...navigator.languages]);
  const address = FILES[`../../generated/languages/${tag}.json`];
  try {
    if (address) supplyLanguage(tag, await (await fetch(address)).text());
  } catch (error) {
    console.warn(error);
    tag = chooseLanguage([]);
  }
  document.documentElement.lang = tag;
  return [tag];
}
