import type { Signal } from "@preact/signals";
import { Pause, Play, RotateCcw, StepBack, StepForward } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { IconButton, Select } from "./controls";
import type { Shortcut } from "./keys";

const SPEEDS = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8, 16];

interface Run {
  playing: Signal<boolean>;
  onRestart: () => void;
  onStep: (frames: number) => void;
}

const toggle = (playing: Signal<boolean>) => () => {
  playing.value = !playing.value;
};

export function windingShortcuts({ playing, onRestart, onStep }: Run): Shortcut[] {
  return [
    { keys: ["Space", "Ctrl Enter"], does: "Play or pause", run: toggle(playing) },
    { keys: [","], does: "One frame back", run: () => onStep(-1) },
    { keys: ["."], does: "One frame forward", run: () => onStep(1) },
    { keys: ["R"], does: "Start over", run: onRestart },
  ];
}

interface WindingProps extends Run {
  speed: Signal<number>;
  children?: ComponentChildren;
}

/** The buttons that play, step and rewind any run. */
export function Winding({ playing, speed, onRestart, onStep, children }: WindingProps) {
  return (
    <div class="transport-group">
      <IconButton icon={RotateCcw} label="Restart" shortcut="R" onClick={onRestart} />
      <IconButton icon={StepBack} label="Step back" shortcut="," onClick={() => onStep(-1)} />
      <IconButton
        icon={playing.value ? Pause : Play}
        label={playing.value ? "Pause" : "Play"}
        shortcut="Space"
        class="button icon-only filled play"
        onClick={toggle(playing)}
      />
      <IconButton icon={StepForward} label="Step forward" shortcut="." onClick={() => onStep(1)} />
      <Select
        label="Speed"
        class="speed uncaptioned"
        value={speed.value}
        onChange={(value) => {
          speed.value = Number(value);
        }}
      >
        {SPEEDS.map((value) => (
          <option key={value} value={value}>
            {value < 1 ? `1/${1 / value}` : value}×
          </option>
        ))}
      </Select>
      {children}
    </div>
  );
}
