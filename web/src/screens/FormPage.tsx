import type { ComponentChildren, VNode } from "preact";
import type { Fold, FormScreen } from "#core";
import { BoardPicture } from "../board/Board.tsx";
import { CommandRows } from "../parts/Buttons.tsx";
import { Icon } from "../parts/Icon.tsx";
import { type Chrome, TopBar } from "../parts/TopBar.tsx";
import { FormField } from "./FormField.tsx";

/** A set-up, the settings, a record to paste or a room to join. Its foot stays in sight. */
export function FormPage({ form, chrome }: { form: FormScreen; chrome: Chrome }): VNode {
  const fields = form.fields.map((field) => <FormField field={field} />);
  return (
    <div class={form.board ? "form illustrated" : "form"}>
      <TopBar title={form.title} chrome={chrome} />
      {/* Choosing a game or a language changes the title of a form that stays the same. */}
      <div key={form.board ? "illustrated" : form.title} class="scrolling" tabIndex={0}>
        <div class="page">
          {form.board && (
            <div class="illustration">
              <BoardPicture board={form.board} />
            </div>
          )}
          {fields.slice(0, form.fold?.after)}
          {form.fold && (
            <Folded key="fold" fold={form.fold}>
              {fields.slice(form.fold.after)}
            </Folded>
          )}
        </div>
      </div>
      <CommandRows commands={form.commands} />
    </div>
  );
}

function Folded({ fold, children }: { fold: Fold; children: ComponentChildren }): VNode {
  return (
    <details
      class="fold"
      onToggle={({ currentTarget }) =>
        currentTarget.scrollIntoView({ block: "nearest", behavior: "smooth" })
      }
    >
      <summary class="plaque">
        <span class="lines">
          <strong>{fold.label}</strong>
          <span class="aside">{fold.summary}</span>
        </span>
        <Icon name="Next" />
      </summary>
      <div>{children}</div>
    </details>
  );
}
