import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Appearance } from "#core";

const darkness = matchMedia("(prefers-color-scheme: dark)");

/** Puts the page in the light that the player has `chosen`, or else in the system's. */
export function useTheme(chosen: boolean | null): Appearance {
  const [isSystemDark, setSystemDark] = useState(darkness.matches);
  useEffect(() => {
    darkness.onchange = () => setSystemDark(darkness.matches);
  }, []);
  const dark = chosen ?? isSystemDark;
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.dataset.theme = dark ? "dark" : "light";
    for (const bar of document.querySelectorAll<HTMLMetaElement>("meta[name=theme-color]")) {
      bar.content = getComputedStyle(root).getPropertyValue("--ground");
    }
  }, [dark]);
  return useMemo(() => ({ dark }), [dark]);
}
