import { render, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Frame } from "#core";
import { AppearanceContext, SendContext } from "./context.ts";
import { Dialog } from "./parts/Dialog.tsx";
import { NoticeBar } from "./parts/NoticeBar.tsx";
import { ScreenStack } from "./ScreenStack.tsx";
import { hasBoard, strokeOf } from "./shell/keys.ts";
import type { Send } from "./shell/store.ts";
import { useTheme } from "./theme.ts";

const root = Object.assign(document.createElement("div"), { id: "app" });

/** Puts `frame` on the page, over `depth` earlier screens, before it returns. */
export function draw(frame: Frame, depth: number, send: Send): void {
  if (!root.isConnected) {
    document.getElementById("splash")?.setAttribute("hidden", "");
    document.body.append(root);
  }
  render(<App frame={frame} depth={depth} send={send} />, root);
}

function App({ frame, depth, send }: { frame: Frame; depth: number; send: Send }): VNode {
  const appearance = useTheme(frame.dark);
  useKeys(frame, send);
  return (
    <SendContext.Provider value={send}>
      <AppearanceContext.Provider value={appearance}>
        <main data-busy={frame.busy} data-board={hasBoard(frame)}>
          <ScreenStack frame={frame} depth={depth} />
          {frame.notice && <NoticeBar notice={frame.notice} />}
          {frame.dialog && <Dialog key={frame.dialog.title} dialog={frame.dialog} />}
          <div id="announcements" class="unseen" aria-live="polite" />
          <div id="toasts" role="status" />
        </main>
      </AppearanceContext.Provider>
    </SendContext.Provider>
  );
}

function useKeys(frame: Frame, send: Send): void {
  useLayoutEffect(() => {
    window.onkeydown = (event) => {
      const stroke = strokeOf(event, frame);
      if (!stroke) return;
      // The browser keeps its own shortcuts, which are all letters.
      if (typeof stroke === "string") event.preventDefault();
      send({ Key: { stroke } });
    };
  });
}
