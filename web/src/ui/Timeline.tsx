import { useComputed } from "@preact/signals";
import type { Track } from "../engine/engine";
import { status } from "../state/session";
import { loop, setLoopEnd, track } from "../state/timeline";
import { heldLength, seek } from "../state/transport";
import { withCommas } from "./numbers";
import { Scrubber } from "./Scrubber";

const KINDS = { spell: "Spell card", phase: "Phase", error: "Error" };

export function Timeline() {
  const { reached = 0, goal = 0, length = 1, charted = 0 } = status.value?.timeline ?? {};
  const { frame = 0, bullets = 0 } = status.value?.shown ?? {};
  return (
    <Scrubber
      {...{ frame, reached, goal, length, charted, heldLength }}
      onSeek={seek}
      chart={<BulletChart />}
      tally={`${withCommas(bullets)} bullets`}
    >
      <LoopRange max={heldLength.value ?? length} />
      <Marks />
    </Scrubber>
  );
}

/** The shape is a clip, so that the colours behind it can follow the playhead without drawing it again. */
function BulletChart() {
  const { bullets = [], length = 0 } = track.value ?? {};
  const peak = Math.max(0, ...bullets);
  const corner = (count: number, column: number) =>
    `${((100 * (column + 1)) / bullets.length).toFixed(2)}% ${(100 - (100 * count) / (peak || 1)).toFixed(1)}%`;
  return (
    <div
      role="img"
      aria-label={`Bullet count over time, at most ${withCommas(peak)}`}
      style={{ "--span": length, clipPath: `polygon(${["0 100%", ...bullets.map(corner), "100% 100%"]})` }}
    />
  );
}

function Marks() {
  // The track changes far more often than its marks do.
  const serialised = useComputed(() => JSON.stringify(track.value?.marks ?? [])).value;
  const marks: Track["marks"] = JSON.parse(serialised);
  return (
    <div class="marks" role="toolbar" aria-label="Marks" onKeyDown={walkMarks}>
      {marks.map(({ frame, kind, label }, index) => {
        const name = `${KINDS[kind]}: ${label} (frame ${frame})`;
        return (
          <button
            key={`${frame} ${kind}`}
            type="button"
            class={kind}
            title={name}
            aria-label={name}
            tabIndex={index === 0 ? 0 : -1}
            style={{ "--frame": frame, "--next": marks[index + 1]?.frame ?? "var(--length)" }}
            onClick={() => seek(frame)}
            data-label={label}
          />
        );
      })}
    </div>
  );
}

/** A stage has dozens of marks, so they are one stop for the Tab key. */
function walkMarks({ key, target }: KeyboardEvent) {
  const mark = target as HTMLElement;
  const next = { ArrowLeft: mark.previousElementSibling, ArrowRight: mark.nextElementSibling }[key];
  if (next instanceof HTMLElement) next.focus();
}

function LoopRange({ max }: { max: number }) {
  if (!loop.value) return null;
  const [first, last] = loop.value;
  const handle = (label: string, end: 0 | 1, value: number, limited: (frame: number) => number) => (
    <input
      type="range"
      aria-label={label}
      title={label}
      max={max}
      value={value}
      onInput={({ currentTarget: input }) => {
        input.valueAsNumber = limited(input.valueAsNumber);
        setLoopEnd(end, input.valueAsNumber);
      }}
    />
  );
  return (
    <div class="loop" style={{ "--first": first, "--last": Math.min(last, max) }}>
      {handle("Loop start", 0, first, (frame) => Math.min(frame, last - 1))}
      {handle("Loop end", 1, last, (frame) => Math.max(frame, first + 1))}
    </div>
  );
}
