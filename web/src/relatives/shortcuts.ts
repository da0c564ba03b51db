import { HELP_SHORTCUT } from "../ui/Help";
import type { Shortcut } from "../ui/keys";
import { windingShortcuts } from "../ui/Winding";
import { downloadSource } from "./script";
import { playing, seek, step, stepInstruction } from "./session";

export const SHORTCUTS: Shortcut[] = [
  ...windingShortcuts({ playing, onRestart: () => seek(0), onStep: step }),
  { keys: ["F7"], does: "Back one instruction", run: () => stepInstruction("back") },
  { keys: ["F10"], does: "On by one instruction", run: () => stepInstruction("forward") },
  { keys: ["Ctrl S"], does: "Save the text", run: downloadSource },
  HELP_SHORTCUT,
];
