import { useComputed } from "@preact/signals";
import {
  Crosshair,
  Gamepad2,
  Grid3x3,
  LayoutGrid,
  type LucideIcon,
  Repeat,
  Spline,
  Swords,
  Waypoints,
} from "lucide-preact";
import { dodging, toggleDodging } from "../state/dodge";
import { playing } from "../state/session";
import { comparing, endPhase, fight, loop, toggleComparing, toggleLoop, track } from "../state/timeline";
import { overlays, restart, speed, step, toggleOverlay } from "../state/transport";
import { IconButton } from "./controls";
import { Timeline } from "./Timeline";
import { Winding } from "./Winding";

const OVERLAYS = [
  { name: "forecast", label: "Forecast", icon: Waypoints, hint: "Where the bullets will go (F)" },
  { name: "hitboxes", label: "Hitboxes", icon: Crosshair, hint: "Hitboxes (H)" },
  { name: "paths", label: "Paths", icon: Spline, hint: "Where enemies have been (P)" },
  { name: "grid", label: "Grid", icon: Grid3x3, hint: "Grid (G)" },
] as const;

export function Transport() {
  return (
    <section class="transport" aria-label="Transport">
      <Timeline />
      <Winding playing={playing} speed={speed} onRestart={restart} onStep={step}>
        <IconButton icon={Repeat} label="Loop" shortcut="L" aria-pressed={!!loop.value} onClick={toggleLoop} />
        <NextPhase />
      </Winding>
      <div class="transport-group modes">
        <Tool icon={Gamepad2} label="Dodge" hint="Fly the player (D)" on={dodging.value} onClick={toggleDodging} />
        <Tool
          icon={LayoutGrid}
          label="Compare"
          hint="Easy to Lunatic, side by side (C)"
          on={comparing.value}
          onClick={toggleComparing}
        />
      </div>
      <div class="transport-group overlay-toggles">
        {OVERLAYS.map(({ name, ...tool }) => (
          <Tool key={name} {...tool} on={overlays.value[name]} onClick={() => toggleOverlay(name)} />
        ))}
      </div>
    </section>
  );
}

interface ToolProps {
  icon: LucideIcon;
  label: string;
  hint: string;
  /** For one that toggles. */
  on?: boolean;
  disabled?: boolean;
  onClick: () => void;
}

function Tool({ icon: Icon, label, hint, on, ...rest }: ToolProps) {
  return (
    <button type="button" class="button words-if-roomy" title={hint} aria-pressed={on} {...rest}>
      <Icon />
      {label}
    </button>
  );
}

/** It is there only for a run that has a boss. */
function NextPhase() {
  const bossIsHere = useComputed(() => fight.value?.bossLife !== undefined).value;
  const bossComes = useComputed(() => track.value?.marks.some(({ kind }) => kind !== "error")).value;
  if (!bossIsHere && !bossComes) return null;
  return (
    <Tool icon={Swords} label="Next phase" hint="End the boss's attack (N)" disabled={!bossIsHere} onClick={endPhase} />
  );
}
