// Time and memory for files as large as the largest real one, and ten times that, in shapes that each stress one list.

import { chosen, measure, times } from "./measure.js";

const LARGEST_REAL_BYTES = 300_000;
/** Ten times the input may cost this many times more, which leaves room for caches. Quadratic work costs 100. */
const MOST_GROWTH = 25;

const main = (body) => `void main() {\n${body}wait(9);\n}\n`;
const old = (text) => `// Game: th08\n${text}`;
const ring = "etNew(0);\netCount(0, 8:12:16:20, 1);\ntimes (3) {\nif (I0 < 9) etOn(0);\nwait(I1 * 2 + 1);\n}\n";

/** The bytes of binary, or of source if that is more, for each unit; and the source of so many units. */
const SHAPES = {
  "ordinary subs": [600, (n) => main("") + times(n, (i) => `void s${i}() {\n${ring}}\n`)],
  "one long sub": [520, (n) => main(times(n, () => ring.replace("times (3)", "while (I2)")))],
  "a chain of calls": [110, (n) => main("@s0();\n") + times(n, (i) => `void s${i}() {\nwait(1);\n@s${i + 1}();\n}\n`)],
  "labels and jumps": [44, (n) => main(times(n, (i) => `l${i}:\nif (I0) goto l${(i * 7919) % n};\n`))],
  "a switch's cases": [130, (n) => main(`switch (I0) {\n${times(n, (i) => `case ${i}: nop(); break;\n`)}}\n`)],
  "a chain of else if": [120, (n) => main(`${times(n, (i) => `if (I0 == ${i}) nop(); else\n`)}{}\n`)],
  constants: [44, (n) => times(n, (i) => `global G${i} = ${i};\n`) + main(times(n, (i) => `etOn(G${i} % 2);\n`))],
  "a chain of constants": [
    25,
    (n) => `global G0 = 1;\n${times(n, (i) => `global G${i + 1} = G${i};\n`)}${main(`etOn(G${n});\n`)}`,
  ],
  "inline subs": [50, (n) => times(n, (i) => `inline void f${i}() { nop(); }\n`) + main(times(n, (i) => `f${i}();\n`))],
  "unknown instructions": [20, (n) => main(times(n, (i) => `ins_${3000 + (i % 50000)}(1);\n`))],
  "missing subs": [100, (n) => main("") + times(n, (i) => `void s${i}() { @absent${i}(); }\n`)],
  "warnings in play, on one line": [20, (n) => main(times(n, () => "etNew(-5); "))],
  "large frames": [80, (n) => main("") + times(n, (i) => `raw void s${i}() { stackAlloc(4096); return; }\n`)],
  bosses: [
    170,
    (n) =>
      main(times(n, (i) => `enmCreate("b${i}", 0.0f, 0.0f, 1, 0, 0);\nwait(99);\n`)) +
      times(n, (i) => `void b${i}() { setBoss(0); }\n`),
  ],
  "th08 subs": [60, (n) => old(times(n, (i) => `sub s${i}() {\ncall(s${(i + 1) % n});\n+1:\nreturn;\n}\n`))],
  "th08 jumps": [
    40,
    (n) => old(`sub s() {\n${times(n, (i) => `+1:\nl${i}:\nif (I0 > 0) goto l${(i * 7919) % n};\n`)}}\n`),
  ],
  "th08 timeline": [
    32,
    (n) => old(`sub s() { ins_1(); }\ntimeline t() {\n${"+1:\nins_0(0, 0.0f, 0.0f, 1, 0, 0);\n".repeat(n)}}\n`),
  ],
};
const STEPS = [
  "compile a.tecl -o a.ecl",
  "decompile a.ecl",
  "trace a.tecl --frames 60",
  "trace a.ecl --frames 60",
  "link a.tecl",
];

console.log("| Shape | Compile | Decompile | Play the source | Play the binary | Link |\n|---|---|---|---|---|---|");
for (const [name, [bytes, source]] of chosen(SHAPES)) {
  const at = (scale) => measure({ "a.tecl": source(Math.round((scale * LARGEST_REAL_BYTES) / bytes)) }, ...STEPS);
  const [real, tenfold] = [at(1), at(10)];
  const cells = tenfold.map((large, step) => {
    const small = real[step];
    const hasRun = large.status === 0 || large.stderr.includes("too much for a link");
    const growth = Math.max(large.seconds / small.seconds, large.megabytes / small.megabytes);
    const fault = hasRun ? (growth > MOST_GROWTH ? " NOT LINEAR" : "") : ` EXIT ${large.status}`;
    if (fault) process.exitCode = 1;
    return `${Math.round(1000 * small.seconds)} → ${Math.round(1000 * large.seconds)} ms, ${small.megabytes} → ${large.megabytes} MB${fault}`;
  });
  console.log(`| ${name} | ${cells.join(" | ")} |`);
}
