import type { VNode } from "preact";
import type { Notice } from "#core";
import { GlyphButton } from "./Buttons.tsx";
import { Icon } from "./Icon.tsx";

/** A message that stays until it is dismissed. */
export function NoticeBar({ notice }: { notice: Notice }): VNode {
  return (
    <div class="notice">
      <Icon name="Warning" />
      <p role="alert" tabIndex={0}>
        {notice.text}
      </p>
      <GlyphButton command={notice.dismiss} />
    </div>
  );
}
