// Builds dist/ when npm packs this folder or installs it from git.

import { spawnSync } from "node:child_process";
import { relative } from "node:path";

// npm also runs this after installing the checkout's own tools, which is the first thing that the build does.
const { npm_command, INIT_CWD = "" } = process.env;
const isCalledFromWithin = !relative(".", INIT_CWD).startsWith("..");
if (isCalledFromWithin && !["pack", "publish"].includes(npm_command)) process.exit();

// The options of the npm that called are not meant for the one inside the build.
const isPassedOn = ([name]) => !/^npm_config_(global|location|dry_run|omit|json|pack_destination)$/.test(name);
const env = Object.fromEntries(Object.entries(process.env).filter(isPassedOn));

// Standard output is left to npm, which prints the tarball's name there.
const { error, status } = spawnSync("cargo", ["xtask", "site"], { env, stdio: ["ignore", 2, 2] });
if (error) console.error(`Building eclplay takes Rust 1.95 or later, and cargo did not start: ${error.message}`);
process.exit(status ?? 1);
