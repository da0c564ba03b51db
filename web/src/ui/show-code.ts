import { viewing } from "../state/address";
import { inspecting } from "../state/debug";
import { uncollapseEditor } from "../state/layout";

const OPEN_TAB = "[aria-current=true]";

/** Brings the code into view, and focuses its `part`. The open file's tab stands in for an editor still on its way. */
export function showCode(part = OPEN_TAB) {
  const panel = document.querySelector(".code-panel") as HTMLElement;
  viewing.value = false;
  uncollapseEditor();
  // On a phone the code is below the field, and shares its place with the inspector.
  if (document.querySelector(".panel-tabs")?.checkVisibility()) inspecting.value = false;
  requestAnimationFrame(() => {
    (panel.querySelector<HTMLElement>(part) ?? panel.querySelector<HTMLElement>(OPEN_TAB))?.focus({
      preventScroll: true,
    });
    panel.scrollIntoView({ block: "nearest" });
  });
}

export const goToEditor = () => showCode(".cm-content");
