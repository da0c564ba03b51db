import { useComputed } from "@preact/signals";
import type { Bounds } from "../engine/engine";
import { engine, status } from "../state/session";
import { Handle } from "./Handle";

/** The handle on the player. The engine draws the player itself, so that it is in every exported picture. */
export function PlayerMarker({ bounds }: { bounds: Bounds }) {
  const x = useComputed(() => status.value?.shown && Math.round(status.value.shown.player[0])).value;
  const y = useComputed(() => status.value?.shown && Math.round(status.value.shown.player[1])).value;
  if (x === undefined || y === undefined) return null;

  return (
    <Handle
      {...{ x, y, bounds }}
      class="player-marker"
      label="Player"
      title="Drag the player: aimed shots follow"
      keySteps={[8, 1]}
      onDrag={(...to) => engine.value.call("movePlayer", ...to)}
      onNudge={(...by) => engine.value.call("nudgePlayer", ...by)}
    >
      <span>{`${x}, ${y}`}</span>
    </Handle>
  );
}
