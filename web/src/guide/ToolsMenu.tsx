import type { EditorView } from "@codemirror/view";
import { WandSparkles } from "lucide-preact";
import { render } from "preact";
import { showsHints } from "./hints";
import { spelt } from "./tool-keys";
import { TOOLS } from "./tools";

const MENU = "code-tools";

function ToolsMenu({ view }: { view: EditorView }) {
  function use(run: (view: EditorView) => unknown) {
    document.getElementById(MENU)?.hidePopover();
    view.focus();
    run(view);
  }
  return (
    <>
      <button type="button" class="button" popovertarget={MENU} title="Help with the code">
        <WandSparkles /> Tools
      </button>
      <div id={MENU} class="popover dropdown code-tools" popover="auto" role="dialog" aria-label="Code tools">
        {TOOLS.map(({ label, key, run }) => (
          <button key={key} type="button" class="button" aria-label={label} onClick={() => use(run)}>
            {label} <kbd>{spelt(key)}</kbd>
          </button>
        ))}
        <label class="button">
          Show sprites, names and degrees
          <input
            type="checkbox"
            checked={showsHints.value}
            onChange={({ currentTarget }) => {
              showsHints.value = currentTarget.checked;
            }}
          />
        </label>
      </div>
    </>
  );
}

export function mountTools(parent: HTMLElement, view: EditorView) {
  render(<ToolsMenu view={view} />, parent);
}
