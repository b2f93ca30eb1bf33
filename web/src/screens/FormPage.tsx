import type { VNode } from "preact";
import type { FormScreen } from "#core";
import { BoardPicture } from "../board/Board.tsx";
import { CommandRows } from "../parts/Buttons.tsx";
import { type Chrome, TopBar } from "../parts/TopBar.tsx";
import { FormField } from "./FormField.tsx";

/** A set-up, the settings, a record to paste or a room to join. Its foot stays in sight. */
export function FormPage({ form, chrome }: { form: FormScreen; chrome: Chrome }): VNode {
  return (
    <div class={form.board ? "form illustrated" : "form"}>
      <TopBar title={form.title} chrome={chrome} />
      <div key={form.title} class="scrolling" tabIndex={0}>
        <div class="page">
          {form.board && (
            <div class="illustration">
              <BoardPicture board={form.board} />
            </div>
          )}
          {form.fields.map((field) => (
            <FormField field={field} />
          ))}
        </div>
      </div>
      <CommandRows commands={form.commands} />
    </div>
  );
}
