import type { ComponentChildren, VNode } from "preact";
import type { Command, Tile } from "#core";
import { useSend } from "../context.ts";
import { Icon } from "./Icon.tsx";

interface ControlProps {
  command: Command;
  /** The class that gives it its looks. */
  kind: string;
  /** Its name, where it shows no words. */
  label?: string;
  children: ComponentChildren;
}

/** The element behind every command. One that opens the app is a link, which only the system can follow. */
function Control({ command, kind, label, children }: ControlProps): VNode {
  const send = useSend();
  const { action, enabled, emphasis } = command;
  const shared = { class: kind, "data-emphasis": emphasis, "aria-label": label, title: label };
  return typeof action === "object" && "OpenLink" in action ? (
    <a {...shared} href={action.OpenLink.link}>
      {children}
    </a>
  ) : (
    <button {...shared} type="button" disabled={!enabled} onClick={() => send(action)}>
      {children}
    </button>
  );
}

/** A glyph and a label, as a `button`, a `tool` or a menu's `item`. */
export function CommandButton({ command, kind }: { command: Command; kind: string }): VNode {
  return (
    <Control command={command} kind={kind}>
      <Icon name={command.glyph} />
      <span>{command.label}</span>
    </Control>
  );
}

/** Buttons that share a row, or as few rows as their labels allow. */
export function CommandRows({ commands }: { commands: Command[] }): VNode | null {
  if (commands.length === 0) return null;
  return (
    <div class="commands" data-count={commands.length}>
      {commands.map((command) => (
        <CommandButton command={command} kind="button" />
      ))}
    </div>
  );
}

export function GlyphButton({ command }: { command: Command }): VNode {
  return (
    <Control command={command} kind="glyph-button" label={command.label}>
      <Icon name={command.glyph} />
    </Control>
  );
}

/** A card that is one large button. */
export function TileButton({ tile: { command, detail } }: { tile: Tile }): VNode {
  return (
    <Control command={command} kind="tile plaque">
      <Icon name={command.glyph} kind="medallion" />
      <span class="lines">
        <strong>{command.label}</strong>
        <span class="aside">{detail}</span>
      </span>
      <Icon name="Next" kind="chevron" />
    </Control>
  );
}

/** A button with a second, smaller line. */
export function LeadButton({ tile: { command, detail } }: { tile: Tile }): VNode {
  return (
    <Control command={command} kind="button lead">
      <Icon name={command.glyph} />
      <span class="lines">
        <span>{command.label}</span>
        <small>{detail}</small>
      </span>
    </Control>
  );
}
