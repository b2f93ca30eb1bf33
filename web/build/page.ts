import type { Plugin } from "vite";

/** Fills each `{slot}` of index.html, and has the core's module fetched beside the script. */
export function fillPage(slots: Record<string, string>): Plugin {
  return {
    name: "fill-page",
    transformIndexHtml(page, { bundle = {} }) {
      const core = Object.keys(bundle).find((name) => /core_bg.*\.wasm$/.test(name));
      if (!core) throw new Error("the bundle lacks the core");
      const preload = { rel: "preload", as: "fetch", crossorigin: true, href: `./${core}` };
      return {
        html: page.replace(/\{(\w+)\}/g, (slot, name: string) => escape(slots[name] ?? slot)),
        tags: [{ tag: "link", attrs: preload, injectTo: "head" }],
      };
    },
  };
}

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
