import { Crosshair, Grid3x3, Pause, Play, RotateCcw, Spline, StepBack, StepForward } from "lucide-preact";
import { playing, status } from "../state/session";
import { heldLength, overlays, restart, seek, speed, step, toggleOverlay, togglePlaying } from "../state/transport";
import { IconButton, Select } from "./controls";

const SPEEDS = [0.125, 0.25, 0.5, 1, 2, 4, 8];

const OVERLAYS = [
  { name: "hitboxes", label: "Hitboxes", icon: Crosshair, shortcut: "H" },
  { name: "paths", label: "Paths", icon: Spline, shortcut: "P" },
  { name: "grid", label: "Grid", icon: Grid3x3, shortcut: "G" },
] as const;

const withCommas = new Intl.NumberFormat("en");

export function Transport() {
  return (
    <section class="transport" aria-label="Transport">
      <div class="transport-buttons">
        <IconButton icon={RotateCcw} label="Restart" shortcut="R" onClick={restart} />
        <IconButton icon={StepBack} label="Step back" shortcut="," onClick={() => step(-1)} />
        <IconButton
          icon={playing.value ? Pause : Play}
          label={playing.value ? "Pause" : "Play"}
          shortcut="Space"
          class="button icon-only primary"
          onClick={togglePlaying}
        />
        <IconButton icon={StepForward} label="Step forward" shortcut="." onClick={() => step(1)} />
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
      </div>
      <Timeline />
      <div class="overlay-toggles">
        {OVERLAYS.map(({ name, label, icon: Icon, shortcut }) => (
          <button
            key={name}
            type="button"
            class="button"
            title={`${label} (${shortcut})`}
            aria-pressed={overlays.value[name]}
            onClick={() => toggleOverlay(name)}
          >
            <Icon />
            <span class="roomy-only">{label}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

function Timeline() {
  const { reached = 0, goal = 0, length = 1 } = status.value?.timeline ?? {};
  const { frame = 0, bullets = 0 } = status.value?.shown ?? {};
  const max = heldLength.value ?? length;
  const hold = (held: boolean) => () => {
    heldLength.value = held ? length : undefined;
  };
  return (
    <div class="timeline" aria-busy={reached < goal}>
      <span class="readout">{`frame ${frame}`}</span>
      <input
        type="range"
        aria-label="Frame"
        max={max}
        // While it is held, the thumb follows the hand rather than the engine's answers.
        value={heldLength.value === undefined ? goal : undefined}
        style={{ "--reached": reached / max }}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        onPointerDown={hold(true)}
        onPointerUp={hold(false)}
        onPointerCancel={hold(false)}
      />
      <span class="readout bullet-count">{`${withCommas.format(bullets)} bullets`}</span>
    </div>
  );
}
