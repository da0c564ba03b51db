// All of the editor's help, as one extension. It is loaded after the editor, and the editor works without it.

import { Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { completion } from "./completion";
import { fileName } from "./guide";
import { hints } from "./hints";
import { hover } from "./hover";
import { closeSheet, sheet } from "./sheet";
import { signatureHelp } from "./signature";
import { TOOLS } from "./tools";
import "./guide.css";
import "./tools.css";

export { mountTools } from "./ToolsMenu";

const keys = keymap.of([
  ...TOOLS.map(({ key, run }) => ({
    key,
    // The page has shortcuts of its own, which take no notice of Shift.
    stopPropagation: true,
    run: (view: Parameters<typeof run>[0]) => {
      run(view);
      return true;
    },
  })),
  { key: "Escape", run: closeSheet },
]);

export function assistance(file: string) {
  return [fileName.of(file), signatureHelp, completion, hover, hints, sheet, Prec.high(keys)];
}
