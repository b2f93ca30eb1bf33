import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Appearance } from "#core";
import type { Send } from "./shell/store.ts";

export const SendContext = createContext<Send>(() => undefined);
export const AppearanceContext = createContext<Appearance>({ dark: false });

/** How a screen reports what the player did. */
export function useSend(): Send {
  return useContext(SendContext);
}

export function useAppearance(): Appearance {
  return useContext(AppearanceContext);
}
