import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { PackView, StudiesScreen, StudyRow } from "#core";
import { useSend } from "../context.ts";
import { CommandRows, TileButton } from "../parts/Buttons.tsx";
import { Icon } from "../parts/Icon.tsx";
import { type Chrome, TopBar } from "../parts/TopBar.tsx";
import { ProgressLine, Stars } from "../parts/Words.tsx";
import { FormField } from "./FormField.tsx";

export function StudiesPage(props: { studies: StudiesScreen; chrome: Chrome }): VNode {
  const { title, daily, packs, fields } = props.studies;
  return (
    <div class="list">
      <TopBar title={title} chrome={props.chrome} />
      <div class="scrolling" tabIndex={-1}>
        <div class="page">
          {fields.map((field) => (
            <FormField field={field} />
          ))}
          <TileButton tile={daily} />
          {packs.map((pack) => (
            <Pack pack={pack} />
          ))}
        </div>
      </div>
    </div>
  );
}

function Pack({ pack }: { pack: PackView }): VNode {
  const element = useRef<HTMLElement>(null);
  return (
    <section ref={element} class="pack">
      <div class="lines">
        <h2>{pack.title}</h2>
        <p class="aside">{pack.blurb}</p>
        <ProgressLine progress={pack.progress} />
      </div>
      {pack.next && <TileButton tile={pack.next} />}
      <div class="studies">
        {pack.studies.map((study) => (
          <StudyCell study={study} />
        ))}
      </div>
      {pack.paging.length > 0 && (
        // Another page of studies starts at its pack's head.
        <div onClick={() => element.current?.scrollIntoView()}>
          <CommandRows commands={pack.paging} />
        </div>
      )}
    </section>
  );
}

function StudyCell({ study }: { study: StudyRow }): VNode {
  const send = useSend();
  return (
    <button
      type="button"
      class="study plaque"
      data-solved={study.stars > 0}
      aria-label={study.label}
      title={study.label}
      disabled={study.locked}
      onClick={() => send(study.action)}
    >
      <strong>{study.number}</strong>
      {study.locked ? <Icon name="Padlock" /> : <Stars earned={study.stars} />}
    </button>
  );
}
