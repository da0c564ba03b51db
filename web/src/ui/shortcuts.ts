import { cursor, go, toggleBreakpoint, toggleInspector } from "../state/debug";
import { toggleDodging } from "../state/dodge";
import { downloadSource } from "../state/files";
import { playing } from "../state/session";
import { endPhase, setLoopEnd, toggleComparing, toggleLoop } from "../state/timeline";
import { restart, step, toggleOverlay } from "../state/transport";
import { HELP_SHORTCUT } from "./Help";
import { runShortcut, type Shortcut } from "./keys";
import { goToEditor } from "./show-code";
import { windingShortcuts } from "./Winding";

/** Under the headings that Help gives them. */
export const SHORTCUTS: Record<string, Shortcut[]> = {
  Playing: [
    ...windingShortcuts({ playing, onRestart: restart, onStep: step }),
    { keys: ["L"], does: "Loop", run: toggleLoop },
    { keys: ["["], does: "Loop from here", run: () => setLoopEnd(0) },
    { keys: ["]"], does: "Loop to here", run: () => setLoopEnd(1) },
    { keys: ["N"], does: "End the boss's attack", run: endPhase },
    { keys: ["D"], does: "Dodge it yourself", run: toggleDodging },
    { keys: ["C"], does: "Compare difficulties", run: toggleComparing },
  ],
  Seeing: [
    { keys: ["F"], does: "Show where bullets will go", run: () => toggleOverlay("forecast") },
    { keys: ["H"], does: "Show hitboxes", run: () => toggleOverlay("hitboxes") },
    { keys: ["P"], does: "Show enemy paths", run: () => toggleOverlay("paths") },
    { keys: ["G"], does: "Show the grid", run: () => toggleOverlay("grid") },
  ],
  Debugging: [
    { keys: ["I"], does: "Show the inspector", run: toggleInspector },
    { keys: ["F9"], does: "Breakpoint on this line", run: () => cursor.value && toggleBreakpoint(cursor.value) },
    { keys: ["F7"], does: "Back one line", run: () => go("back") },
    { keys: ["F10"], does: "Step over a line", run: () => go("over") },
    { keys: ["F11"], does: "Step into a call", run: () => go("into") },
    { keys: ["Shift F11"], does: "Step out of a call", run: () => go("out") },
    { keys: ["F4"], does: "On to the next shot", run: () => go("nextShot") },
  ],
  "The page": [
    { keys: ["E"], does: "Go to the editor", run: goToEditor },
    {
      keys: ["Ctrl O"],
      does: "Choose files",
      run: () => document.querySelector<HTMLElement>(".header [type=file]")?.click(),
    },
    { keys: ["Ctrl S"], does: "Save the source", run: downloadSource },
    HELP_SHORTCUT,
  ],
};

export const onShortcut = (event: KeyboardEvent) => runShortcut(Object.values(SHORTCUTS).flat(), event);
