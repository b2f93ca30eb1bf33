import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import words from "#generated/words.json" with { type: "json" };
import { compress } from "./build/compress.ts";
import { openInvite } from "./build/invite.ts";
import { fillPage } from "./build/page.ts";

const LINEN = "#f6eee0";

export default defineConfig({
  // Relative, so that the site works under any path.
  base: "./",
  publicDir: "../assets",
  build: {
    outDir: "../target/web",
    emptyOutDir: true,
    // The policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Older than the browsers that can play, so that those can still be told why not.
    target: ["chrome87", "firefox78", "safari14"],
  },
  plugins: [
    fillPage({
      name: words.en.name,
      tagline: words.en.tagline,
      needsScript: words.en.needsScript,
      server: process.env.MILLSTONE_SERVER ?? "",
    }),
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: words.en.name,
        short_name: words.en.name,
        description: words.en.tagline,
        background_color: LINEN,
        theme_color: LINEN,
        icons: [
          { src: "icon.svg", type: "image/svg+xml", sizes: "any" },
          { src: "icon.png", type: "image/png", sizes: "1024x1024", purpose: "any maskable" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,json,wav,svg,png}"],
        maximumFileSizeToCacheInBytes: 8 * 2 ** 20,
        ignoreURLParametersMatching: [/./],
        // The room server has pages of its own.
        navigateFallback: null,
        runtimeCaching: [
          { urlPattern: /\/r\/[^/]+\/?$/, handler: openInvite },
          // The engine's supplements are kept once wanted, until newer ones push them out.
          {
            urlPattern: /\.bin$/,
            handler: "CacheFirst",
            options: {
              cacheName: "supplements",
              expiration: { maxEntries: 4 },
              // Some hosts answer for a missing file with their front page.
              plugins: [
                {
                  cacheWillUpdate: ({ response }) =>
                    Promise.resolve(
                      response.ok && !response.headers.get("content-type")?.includes("html")
                        ? response
                        : null,
                    ),
                },
              ],
            },
          },
        ],
        inlineWorkboxRuntime: true,
        clientsClaim: true,
      },
    }),
    compress(),
  ],
});
