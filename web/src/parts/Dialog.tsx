import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { DialogView, MarkSample } from "#core";
import { FittedPicture } from "../art/Picture.tsx";
import { useSend } from "../context.ts";
import { CommandRows } from "./Buttons.tsx";

/** A question, or a sheet to read. */
export function Dialog({ dialog }: { dialog: DialogView }): VNode {
  const [send, id] = [useSend(), useId()];
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    // Closing it is what gives the focus back.
    return () => shown?.close();
  }, []);
  const isQuestion = { Question: true, Reading: false }[dialog.kind];
  return (
    <dialog
      ref={element}
      class={isQuestion ? "question" : "sheet"}
      role={isQuestion ? "alertdialog" : undefined}
      aria-labelledby={`${id}-title`}
      aria-describedby={isQuestion ? `${id}-text` : undefined}
      onCancel={() => send("Back")}
      // Its content fills it, so only a click on the backdrop has it as the target.
      onClick={({ target, currentTarget }) => target === currentTarget && send("Back")}
    >
      <div class="content">
        <h2 id={`${id}-title`}>{dialog.title}</h2>
        <div id={`${id}-text`} class="scrolling" tabIndex={isQuestion ? undefined : 0}>
          {dialog.passages.map(({ heading, paragraphs, samples }) => (
            <>
              {heading && <h3>{heading}</h3>}
              {paragraphs.map((paragraph, index) => (
                <Paragraph text={paragraph} sample={samples[index]} />
              ))}
            </>
          ))}
        </div>
        <CommandRows commands={dialog.commands} />
      </div>
    </dialog>
  );
}

function Paragraph({ text, sample }: { text: string; sample: MarkSample | undefined }): VNode {
  if (!sample) return <p>{text}</p>;
  return (
    <p class="keyed">
      <FittedPicture kind="sample" motif={() => ({ Sample: { sample } })} />
      <span>{text}</span>
    </p>
  );
}
