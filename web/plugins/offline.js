import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Adds the service worker, headed by the site's files and a hash of them. A new release thus changes its bytes. */
export function offline() {
  let publicDir;
  return {
    name: "offline",
    apply: "build",
    configResolved(config) {
      publicDir = config.publicDir;
    },
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const built = Object.values(bundle).map(({ fileName, code, source }) => [fileName, code ?? source]);
        const copied = readdirSync(publicDir).map((name) => [name, readFileSync(join(publicDir, name))]);
        const files = [...built, ...copied];
        const hash = files.reduce((hash, [, content]) => hash.update(content), createHash("sha256"));
        const release = { id: hash.digest("hex").slice(0, 16), files: files.map(([name]) => name) };
        const worker = readFileSync(join(publicDir, "../service-worker.js"), "utf8");
        const source = `globalThis.release = ${JSON.stringify(release)};\n${worker}`;
        this.emitFile({ type: "asset", fileName: "service-worker.js", source });
      },
    },
  };
}
