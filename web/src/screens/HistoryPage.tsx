import type { VNode } from "preact";
import type { HistoryRow, HistoryScreen } from "#core";
import { Picture } from "../art/Picture.tsx";
import { useSend } from "../context.ts";
import { CommandRows, GlyphButton } from "../parts/Buttons.tsx";
import { Icon } from "../parts/Icon.tsx";
import { type Chrome, TopBar } from "../parts/TopBar.tsx";
import { FormField } from "./FormField.tsx";

export function HistoryPage(props: { history: HistoryScreen; chrome: Chrome }): VNode {
  const { title, empty, rows, paging, filters } = props.history;
  return (
    <div class="list">
      <TopBar title={title} chrome={props.chrome} />
      {empty ? (
        <p class="empty">
          <Icon name="History" />
          {empty}
        </p>
      ) : (
        // Another page of games starts at its top.
        <div key={JSON.stringify(paging)} class="scrolling" tabIndex={-1}>
          <div class="page">
            {filters.map((field) => (
              <FormField field={field} />
            ))}
            {rows.map((row) => (
              <FinishedGame key={row.id} row={row} />
            ))}
            <CommandRows commands={paging} />
          </div>
        </div>
      )}
    </div>
  );
}

function FinishedGame({ row }: { row: HistoryRow }): VNode {
  const [send, { board, style }] = [useSend(), row];
  return (
    <div class="finished plaque">
      <button type="button" class="tile" onClick={() => send(row.action)}>
        <Picture
          kind="emblem"
          motif={board ? { Miniature: { board } } : { Emblem: { style, side: "White" } }}
        />
        <span class="lines">
          <strong data-mood={row.mood}>{row.title}</strong>
          <span class="aside">{row.detail}</span>
        </span>
      </button>
      {row.resume && <GlyphButton command={row.resume} />}
      <GlyphButton command={row.delete} />
    </div>
  );
}
