// Takes the compiled engine and answers `null`. After that it takes supplements, and jobs whose
// reports it posts. `null` in place of a job drops the one under way, and is answered in kind.

import { initSync, install, Thinker } from "#generated/thinker.js";

interface Supplement {
  name: string;
  bytes: ArrayBuffer;
}

onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  initSync({ module });
  const thinker = Thinker.start();

  // Each step is a task of its own, so that the page is heard in between. A timer would add 4 ms.
  const { port1: steps, port2: nextStep } = new MessageChannel();
  let isStepDue = false;
  const step = (): void => {
    if (thinker.step() && !isStepDue) {
      isStepDue = true;
      nextStep.postMessage(null);
    }
  };
  steps.onmessage = () => {
    isStepDue = false;
    step();
  };

  onmessage = ({ data }: MessageEvent<string | Supplement | null>) => {
    if (data === null) {
      thinker.abandon();
      postMessage(null);
    } else if (typeof data === "string") {
      thinker.begin(data);
      step();
    } else {
      // The engine does without a file that it cannot read.
      install(data.name, new Uint8Array(data.bytes));
    }
  };
  postMessage(null);
};
