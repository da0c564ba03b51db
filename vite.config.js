import { defineConfig } from "vite";
import { entries } from "./web/package/entries.js";
import { exampleHeadings } from "./web/plugins/examples.js";
import { markdown } from "./web/plugins/markdown.js";
import { offline } from "./web/plugins/offline.js";
import { pageFrame } from "./web/plugins/pages.js";
import { contentSecurityPolicy } from "./web/plugins/policy.js";

export default defineConfig({
  root: "web",
  // Relative addresses let the site work from any folder of any host.
  base: "./",
  plugins: [pageFrame(), contentSecurityPolicy(), exampleHeadings(), markdown(), offline()],
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    license: { fileName: "third-party-licences.md" },
    modulePreload: { polyfill: false },
    rolldownOptions: entries,
    target: "es2022",
    cssTarget: ["chrome123", "firefox128", "safari17.5"],
  },
  worker: { format: "es" },
  // The development server's scan for packages does not read tsconfig.json.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: "preact" } } } },
});
