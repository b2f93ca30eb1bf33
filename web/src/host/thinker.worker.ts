// Takes the compiled engine and answers `null`. After that it takes jobs, and posts their reports.

import { initSync, Thinker } from "#generated/thinker.js";

onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  initSync({ module });
  const thinker = Thinker.start();
  onmessage = ({ data: job }: MessageEvent<string>) => thinker.run(job);
  postMessage(null);
};
