// The few sentences that are needed where the core cannot say them. They are built from its messages.

import languages from "#generated/words.json";

type Words = typeof languages.en;

export function word(name: keyof Words): string {
  return chosen()[1][name];
}

/** Says on the splash screen why the app is not running. */
export function apologise(name: keyof Words): void {
  document.documentElement.lang = chosen()[0];
  document.getElementById("app")?.remove();
  document.getElementById("splash")?.removeAttribute("hidden");
  const apology = document.getElementById("apology");
  if (apology) apology.textContent = word(name);
}

function chosen(): [string, Words] {
  const all = Object.entries(languages);
  // Once the app is drawn, the page has the language that the player picked.
  const picked = document.getElementById("app") ? [document.documentElement.lang] : [];
  const read = [...picked, ...navigator.languages].flatMap((wanted) =>
    all.filter(([tag]) => `${wanted}-`.startsWith(`${tag}-`)),
  );
  return read[0] ?? ["en", languages.en];
}
