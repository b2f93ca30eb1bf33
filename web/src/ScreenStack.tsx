import type { TargetedKeyboardEvent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame, Screen } from "#core";
import { match } from "./match.ts";
import type { Chrome } from "./parts/TopBar.tsx";
import { EditorPage } from "./screens/EditorPage.tsx";
import { FormPage } from "./screens/FormPage.tsx";
import { HistoryPage } from "./screens/HistoryPage.tsx";
import { HomePage } from "./screens/HomePage.tsx";
import { PlayPage } from "./screens/PlayPage.tsx";
import { ReviewPage } from "./screens/review/ReviewPage.tsx";
import { StudiesPage } from "./screens/StudiesPage.tsx";
import { word } from "./shell/words.ts";

/** The top screen. Those beneath stay as they were left, so that going back finds them in place. */
export function ScreenStack({ frame, depth }: { frame: Frame; depth: number }): VNode {
  const chrome = { back: frame.back, menuLabel: frame.menu_label };
  const [top] = frame.screens;
  const title = [...new Set([...frame.screens.map(titleOf), word("name")])].join(" · ");
  useLayoutEffect(() => void (document.title = title), [title]);
  // Another kind of screen at the same depth starts afresh.
  const kinds = useRef<string[]>([]).current;
  kinds[depth] = Object.keys(top ?? {}).join();
  return (
    <div class="stack">
      {Array.from({ length: depth + 1 }, (_, level) => (
        <Layer
          key={[level, kinds[level]].join()}
          page={top && level === depth ? pageOf(top, chrome) : undefined}
        />
      ))}
    </div>
  );
}

function Layer({ page }: { page: VNode | undefined }): VNode {
  const element = useRef<HTMLDivElement>(null);
  const shown = useRef(page);
  const focused = useRef<EventTarget>(null);
  const isTop = page !== undefined;
  shown.current = page ?? shown.current;
  useLayoutEffect(() => {
    if (!isTop) return;
    const left = focused.current;
    const isStillThere = left instanceof HTMLElement && left.isConnected;
    const find = (selector: string): HTMLElement | null | undefined =>
      element.current?.querySelector<HTMLElement>(selector);
    (isStillThere ? left : (find("[data-first=true]") ?? find("h1")))?.focus({
      preventScroll: true,
    });
  }, [isTop]);
  // A button such as Confirm goes once it is used. The keys then return to the board.
  useLayoutEffect(() => {
    const left = focused.current;
    const isGone = left instanceof HTMLElement && !left.isConnected;
    if (!isTop || !isGone || document.activeElement !== document.body) return;
    const heir = element.current?.querySelector<HTMLElement>(
      ".board[data-interactive=true], .next-step button",
    );
    heir?.focus({ preventScroll: true });
  });
  return (
    <div
      ref={element}
      class="screen"
      inert={!isTop}
      onFocusIn={(event) => (focused.current = event.target)}
      onKeyDown={lendKeysToTheBody}
    >
      {shown.current}
    </div>
  );
}

/** A screen opens with the focus on its title, which is outside the part that scrolls. */
function lendKeysToTheBody({
  key,
  target,
  currentTarget,
}: TargetedKeyboardEvent<HTMLElement>): void {
  const scrolls = /^(Arrow(Up|Down)|Page(Up|Down)|Home|End| )$/.test(key);
  if (scrolls && target instanceof HTMLHeadingElement) {
    currentTarget.querySelector<HTMLElement>(":is(.form, .list) > .scrolling")?.focus();
  }
}

function pageOf(screen: Screen, chrome: Chrome): VNode {
  return match(screen, {
    Home: ({ home }) => <HomePage home={home} />,
    Form: ({ form }) => <FormPage form={form} chrome={chrome} />,
    Play: ({ play }) => <PlayPage play={play} chrome={chrome} />,
    Studies: ({ studies }) => <StudiesPage studies={studies} chrome={chrome} />,
    History: ({ history }) => <HistoryPage history={history} chrome={chrome} />,
    Review: ({ review }) => <ReviewPage review={review} chrome={chrome} />,
    Editor: ({ editor }) => <EditorPage editor={editor} chrome={chrome} />,
  });
}

function titleOf(screen: Screen): string {
  return match(screen, {
    Home: ({ home }) => home.places.find((place) => place.shown)?.title ?? home.title,
    Form: ({ form }) => form.title,
    Play: ({ play }) => play.title,
    Studies: ({ studies }) => studies.title,
    History: ({ history }) => history.title,
    Review: ({ review }) => review.title,
    Editor: ({ editor }) => editor.title,
  });
}
