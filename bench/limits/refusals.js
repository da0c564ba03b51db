// Goes past each limit, and requires the right exit code and a message that names it.

import { crc32, deflateRawSync } from "node:zlib";
import { zipSync } from "fflate";
import { chosen, measure, times } from "./measure.js";

const MB = 1 << 20;
const spaces = (bytes) => Buffer.alloc(bytes, " ");
const main = (body, subs = "") => ({ "a.tecl": `${subs}\nvoid main() {\n${body}\nwait(999);\n}\n` });
const many = (count, file) => Object.fromEntries(Array.from({ length: count }, (_, n) => file(n)));
const scripts = (count, text) => many(count, (n) => [`mod/${n}.tecl`, `void s${n}() {}\n${text}`]);
const zip = (files) => ({ "a.zip": zipSync(files, { level: 1 }) });
const doublings = (count) =>
  `inline void f0() { nop(); }\n${times(count, (n) => `inline void f${n + 1}() { f${n}(); f${n}(); }\n`)}`;
const create = 'enmCreate("e", 0.0f, 9.0f, 1, 0, 0);';

function sealed(bytes) {
  const packed = Buffer.concat([Buffer.of(1), deflateRawSync(spaces(bytes))]);
  return [packed, crc32(packed).toString(16).padStart(8, "0")];
}

function link(bytes) {
  const [packed, checksum] = sealed(bytes);
  return `#v1.${packed.subarray(1).toString("base64url")}${checksum}`;
}

function projectFile(bytes) {
  const [packed, checksum] = sealed(bytes);
  return { "a.eclplay": Buffer.concat([Buffer.from("ECLPLAY\0"), packed, Buffer.from(checksum, "hex")]) };
}

const PLAY = "trace a.tecl --frames 600 --every 600";

const play = (game, more = "--frames 600") => `trace a.asm --game ${game} --every 36000 ${more}`;
const inputs = (count, input) => `--frames 9${` --input=${input}`.repeat(count)}`;
/** A case for another engine. `text` is a function, so that only the chosen cases are made. */
const engine = (game) => (words, text, more, status) => [words, () => ({ "a.asm": text() }), play(game, more), status];
const [cob, battle, fidchell] = ["cob", "battlescript", "fidchell"].map(engine);
const unit = (code) => `.pieces p\n.statics n\n.script Create\n${code}\npush 0\nreturn\n`;
const counting = (code) => unit(`again:\n${code}\npush_static n\npush 1\nadd\nset_static n\njump again`);
const init = (code) => `.script global, init\n${code}\nhalt\n`;

/** What the message must say, the files, the command line if it is not the usual one, and the exit code if not 1. */
const CASES = {
  "One file": ["limit of 8 MB", () => ({}), "list /dev/zero"],
  "A project's size": ["limit of 64 MB", () => scripts(10, spaces(7 * MB)), "list mod"],
  "A project's files": ["limit of 1000", () => scripts(1100, ""), "list mod"],
  "A zip's members": ["limit of 20000", () => zip(many(21_000, (n) => [`${n}.png`, Buffer.of()])), "list a.zip"],
  "A zip, unpacked": ["limit of 256 MB", () => zip(many(40, (n) => [`${n}.txt`, spaces(7 * MB)])), "list a.zip"],
  "An archive's index": [
    "limit of 8 MB",
    () => ({ "a.dat": Buffer.from("PBG4\x01\0\0\0\x10\0\0\0\xff\xff\xff\xff", "latin1") }),
    "list a.dat",
  ],
  "A link, unpacked": ["limit of 2 MB", () => ({}), `list ${link(20 * MB)}`],
  "A project file, unpacked": ["limit of 72 MB", () => projectFile(200 * MB), "list a.eclplay"],
  "Source, with includes": ["8 MB of source", () => ({ ...main("", '#include "h"\n'.repeat(99)), h: spaces(MB) })],
  Includes: ["limit of 1024", () => ({ ...main("", '#include "h"\n'.repeat(9000)), h: "" })],
  "Names of other files": ["limit of 10000", () => main("", '#include "h"\n'.repeat(500_000))],
  "Subs and references": [
    "limit of 500000",
    () => ({
      ...many(999, (n) => [`mod/${n}.tecl`, "void main() {}"]),
      "mod/lib.tecl": times(99_999, (n) => `void s${n}() {}\n`),
    }),
    "list mod",
  ],
  "A name": ["256 bytes", () => main("", `void ${"a".repeat(MB)}() {}`)],
  "Include depth": [
    "limit of 32",
    () => ({ ...main("", '#include "0"'), ...many(99, (n) => [n, `#include "${n + 1}"`]) }),
  ],
  "An include cycle": ["includes itself", () => main("", '#include "a.tecl"')],
  Nesting: ["limit of 200", () => main(`I0 = ${"(".repeat(MB)}1${")".repeat(MB)};`)],
  "Inline expansion": ["8 MB of code", () => main("f60();", doublings(60))],
  "Inline expansion in every script": ["32 MB", () => scripts(999, `${doublings(17)}void g() { f17(); }`), "list mod"],
  "A large include in every script": [
    "32 MB",
    () => ({ ...scripts(999, '#include "h"'), "mod/h": spaces(7 * MB) }),
    "list mod",
  ],
  Locals: ["1024 locals", () => main("{ int a; }".repeat(9999))],
  "Call depth": ["4096 bytes", () => main("@f();", "void f() { @f(); }")],
  Threads: ["16384 async threads", () => main("@f() async;", "void f() { @f() async; @f() async; wait(99); }")],
  Enemies: ["4096 enemies", () => main(`while (1) { ${create} }`, "void e() { wait(999); }")],
  "Enemies within enemies": ["200 deep", () => main(create, `void e() { ${create} }`)],
  "Bullets within bullets": [
    "200 deep",
    () => main("etNew(0); etEx2(0, 0, 8192, 0, 0, 1, 1, 0.0f, 0.0f, 1.0f, 1.0f); etOn(0);"),
  ],
  "Steps in a frame": ["limit of 2000000", () => main("while (1) {}")],
  "Steps in a frame, th06": ["limit of 2000000", () => ({ "a.tecl": "// Game: th06\nsub s() { again: goto again; }" })],
  "A curvy laser's nodes": ["limit of 1024", () => main("etNew(0); laserTiming(0, 99999, 0, 0, 0, 0); laserCuOn(0);")],
  "Another engine's binary": [
    "limit of 1 MiB",
    () => ({ "a.cob": Buffer.alloc(2 * MB) }),
    "decompile a.cob --game cob",
  ],
  "Another engine's text": cob("limit of 16 MiB", () => spaces(17 * MB)),
  "Another engine's instructions in a frame": cob("100000 instructions", () => unit("again: jump again")),
  "Another engine's frames": cob("36000", () => unit(""), "--frames 36001", 2),
  "Another engine's inputs": cob("10000 inputs", () => unit(""), inputs(10_001, "0:set,HEALTH,1")),
  "Another engine's input": cob("256 bytes", () => unit(""), inputs(1, `0:${"a".repeat(999)}`)),
  "Another engine's errors": cob("no label", () => unit(times(MB, (n) => `l${n}:\n`) + "jump m123456\n".repeat(99))),
  "Another engine's warnings": cob("more warnings", () => unit("pop\n".repeat(99_000)), undefined, 0),
  "COB: code": cob("limit of 1 MiB", () => unit(`.word${" 0".repeat(7 * MB)}`)),
  "COB: pieces": cob("at most 1024", () => `.pieces ${times(99_999, (n) => `p${n} `)}`),
  "COB: scripts": cob("at most 1024", () => times(99_999, (n) => `.script s${n}\n`)),
  "COB: sounds": cob("at most 1024", () => `.version 6\n.sounds ${times(99_999, (n) => `s${n} `)}`),
  "COB: a name": cob("255 bytes", () => `.pieces ${"a".repeat(MB)}`),
  "COB: statics": cob("at most 4096", () => `.statics ${times(99_999, (n) => `s${n} `)}`),
  "COB: ports": cob("4096 ports", () => counting("push_static n\nget\npop")),
  "COB: units carried": cob("4096 others", () => counting("push_static n\npush 0\npush 0\nattach")),
  "COB: threads": cob("256 threads", () => unit("start Create\nstart Create")),
  "COB: stacks": cob("131072 values", () => counting(`${"push 0\n".repeat(999)}sleep`)),
  "COB: call depth": cob("64 deep", () => unit("call Create")),
  "COB: arguments": cob("64 arguments", () => unit("call Create, -1")),
  "Battlescript: code": battle("limit of 1 MiB", () => init("halt\n".repeat(3 * MB))),
  "Battlescript: entities": battle("1 to 11", () => ".entities 12"),
  "Battlescript: scripts": battle("0 to 31", () => ".script global, 32"),
  "Battlescript: variables": battle("last variable", () => init("increment var_ffff")),
  "Battlescript: a jump's reach": battle("64 KiB", () => init(`jump far\n${"halt\n".repeat(99_999)}far:`)),
  "Battlescript: call depth": battle("4 deep", () => init("again: call again")),
  "Battlescript: instructions in a frame": battle("1000 instructions", () => init("again: jump again"), undefined, 0),
  "Battlescript: attacks": battle("16 attacks", () => init("attack physical, 1, pc1\n".repeat(99)), undefined, 0),
  "Fidchell: words": fidchell("limit of 1 MiB", () => `.words${" 8".repeat(7 * MB)}`),
  "Fidchell: tables": ["third table", () => ({ "a.bin": Buffer.alloc(16, 0xff) }), "decompile a.bin --game fidchell"],
  "Fidchell: waiting hits": fidchell("32 inputs", () => "predict", inputs(33, "1:hit,1,1")),
  Frames: ["limit of 216000", () => main(""), "trace a.tecl --frames 216001", 2],
};

console.log("| Limit | CPU time | Peak memory |\n|---|---|---|");
for (const [name, [words, files, line = PLAY, exitCode = 1]] of chosen(CASES)) {
  const [{ status, stderr, seconds, megabytes }] = measure(files(), line);
  const isRefused = status === exitCode && stderr.includes(words);
  if (!isRefused) process.exitCode = 1;
  console.log(
    `| ${name} | ${Math.round(1000 * seconds)} ms | ${megabytes} MB |${isRefused ? "" : ` EXIT ${status}: ${stderr.slice(0, 200)}`}`,
  );
}
