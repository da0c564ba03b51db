import { defineConfig } from "vite";

export default defineConfig({
  root: "web",
  // Relative addresses let the site work from any folder of any host.
  base: "./",
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    target: "es2022",
    cssTarget: ["chrome123", "firefox128", "safari17.5"],
  },
  worker: { format: "es" },
});
