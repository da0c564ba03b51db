// The inspector's contents. Every word about the script comes from the engine.

import {
  ArrowDownToDot,
  ArrowUpFromDot,
  ChevronLeft,
  ChevronRight,
  RedoDot,
  Sparkles,
  UndoDot,
  X,
} from "lucide-preact";
import type { Selection } from "../engine/engine";
import { deselect, go, report, toggleInspector } from "../state/debug";
import { IconButton } from "../ui/controls";
import { Breakpoints } from "./Breakpoints";
import { EnemySection } from "./EnemySection";
import { LineSection } from "./LineSection";
import { Place } from "./Place";
import { Groups, Section } from "./parts";
import "./inspector.css";

export function Inspector() {
  const { state, stop, selection, line, enemy, enemies = [] } = report.value ?? {};
  return (
    <>
      <header>
        <Steps />
        <div class="stop" role="status">
          {state && <p>{state}</p>}
          {stop && <Place at={stop} />}
        </div>
      </header>
      {selection ? (
        <SelectionSection {...selection} />
      ) : (
        !stop && <p class="hint">Select a bullet, laser or enemy on the field to see where it came from.</p>
      )}
      <LineSection line={line} />
      <Breakpoints />
      {enemy && <EnemySection enemy={enemy} choices={enemies} />}
    </>
  );
}

function Steps() {
  return (
    <div class="steps">
      <IconButton icon={UndoDot} label="Previous line" shortcut="F7" onClick={() => go("back")} />
      <IconButton icon={RedoDot} label="Step over" shortcut="F10" onClick={() => go("over")} />
      <IconButton icon={ArrowDownToDot} label="Step into" shortcut="F11" onClick={() => go("into")} />
      <IconButton icon={ArrowUpFromDot} label="Step out" shortcut="Shift F11" onClick={() => go("out")} />
      <hr />
      <IconButton icon={ChevronLeft} label="Previous instruction" onClick={() => go("instructionBack")} />
      <IconButton icon={ChevronRight} label="Next instruction" onClick={() => go("instruction")} />
      <hr />
      <IconButton icon={Sparkles} label="Run to next shot" shortcut="F4" onClick={() => go("nextShot")} />
      <IconButton icon={X} label="Close inspector" shortcut="I" onClick={close} />
    </div>
  );
}

function SelectionSection({ title, summary, action, calls, groups }: Selection) {
  return (
    <Section label="Selection" title={title} control={<IconButton icon={X} label="Deselect" onClick={deselect} />}>
      <p>{summary}</p>
      <ul>
        {calls.map((call, depth) => (
          <li key={depth}>
            <Place at={call} isCaller={depth > 0} />
          </li>
        ))}
      </ul>
      <div class="actions">
        <button type="button" class="button outlined" onClick={() => go("toOrigin")}>
          {action}
        </button>
      </div>
      <Groups groups={groups} />
    </Section>
  );
}

/** Focus would otherwise vanish with the panel. */
function close() {
  toggleInspector();
  document.querySelector<HTMLElement>(".file-tabs .inspector-button")?.focus();
}
