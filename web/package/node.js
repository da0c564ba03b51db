// The API as Node imports it. Node's fetch does not read files, so the wasm is loaded here.

import { initSync } from "../generated/library.js";
import address from "../generated/library_bg.wasm?url";

initSync({ module: process.getBuiltinModule("node:fs").readFileSync(new URL(address)) });

export * from "../src/api/index.ts";
