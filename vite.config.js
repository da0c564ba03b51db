import { defineConfig } from "vite";
import { offline } from "./web/plugins/offline.js";
import { contentSecurityPolicy } from "./web/plugins/policy.js";

export default defineConfig({
  root: "web",
  // Relative addresses let the site work from any folder of any host.
  base: "./",
  plugins: [contentSecurityPolicy(), offline()],
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    target: "es2022",
    cssTarget: ["chrome123", "firefox128", "safari17.5"],
  },
  worker: { format: "es" },
});
