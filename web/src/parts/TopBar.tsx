import type { TargetedKeyboardEvent, VNode } from "preact";
import { useId } from "preact/hooks";
import type { Command } from "#core";
import { CommandButton, GlyphButton } from "./Buttons.tsx";
import { Icon } from "./Icon.tsx";

/** What the bars of all screens share. */
export interface Chrome {
  back: Command;
  menuLabel: string;
}

interface TopBarProps {
  title: string;
  chrome: Chrome;
  subtitle?: string;
  menu?: Command[];
}

/** The back arrow if there is a way back, the screen's name and its menu. */
export function TopBar({ title, chrome, subtitle, menu = [] }: TopBarProps): VNode {
  return (
    <header class="bar" onKeyDown={stepThroughMenu}>
      {chrome.back.enabled && <GlyphButton command={chrome.back} />}
      <hgroup>
        <h1 tabIndex={-1}>{title}</h1>
        {subtitle && <p>{subtitle}</p>}
      </hgroup>
      {menu.length > 0 && <Menu commands={menu} label={chrome.menuLabel} />}
    </header>
  );
}

function Menu({ commands, label }: { commands: Command[]; label: string }): VNode {
  const id = useId();
  return (
    <>
      <button
        type="button"
        class="glyph-button"
        aria-label={label}
        title={label}
        popovertarget={id}
        onClick={({ currentTarget }) => hang(document.getElementById(id), currentTarget)}
      >
        <Icon name="More" />
      </button>
      <div
        id={id}
        class="menu"
        popover="auto"
        // First, so that a dialog which an item opens gives the focus back to the menu's button.
        onClickCapture={({ currentTarget }) => currentTarget.hidePopover()}
      >
        {commands.map((command) => (
          <CommandButton command={command} kind="item" />
        ))}
      </div>
    </>
  );
}

function hang(menu: HTMLElement | null, button: HTMLElement): void {
  const { bottom, right } = button.getBoundingClientRect();
  menu?.style.setProperty("--top", `${bottom}px`);
  menu?.style.setProperty("--right", `${innerWidth - right}px`);
}

function stepThroughMenu(event: TargetedKeyboardEvent<HTMLElement>): void {
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>(":popover-open :enabled")];
  const at = items.findIndex((item) => item === event.target);
  if (event.key === "ArrowDown") items[(at + 1) % items.length]?.focus();
  if (event.key === "ArrowUp") items.at(Math.max(at, 0) - 1)?.focus();
}
