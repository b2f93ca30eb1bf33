// Loads the core, or says why it cannot.

import loadCore from "#core";
import coreAddress from "#generated/core_bg.wasm?url";
import { start } from "./shell/start.ts";
import { apologise } from "./shell/words.ts";

async function main(): Promise<void> {
  if (!("WebAssembly" in globalThis && "popover" in document.body)) {
    apologise("needsAssembly");
    return;
  }
  try {
    await loadCore({ module_or_path: coreAddress });
  } catch (error) {
    console.error(error);
    apologise(error instanceof WebAssembly.CompileError ? "needsAssembly" : "notLoaded");
    return;
  }
  await start();
}

main().catch((error: unknown) => {
  console.error(error);
  apologise("notStarted");
});
