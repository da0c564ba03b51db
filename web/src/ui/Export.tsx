import { useSignal } from "@preact/signals";
import { Download } from "lucide-preact";
import type { ComponentChild } from "preact";
import { activeFile } from "../state/session";

export function Export() {
  const content = useSignal<ComponentChild>();

  /** The panel is made anew each time, so that it starts from the frame on show. */
  async function onToggle({ newState, currentTarget: sheet }: { newState: string; currentTarget: HTMLElement }) {
    content.value = undefined;
    if (newState !== "open") return;
    const made = await import("../export/Panel").then(
      ({ Panel }) => <Panel />,
      () => <p class="hint">Export did not load. Check your connection, and reload the page.</p>,
    );
    if (sheet.matches(":popover-open")) content.value = made;
  }

  return (
    <span class="menu-anchor">
      <button type="button" class="button words-if-wide" popovertarget="export" disabled={!activeFile.value}>
        <Download />
        Export
      </button>
      <div id="export" class="popover sheet" popover="auto" role="dialog" aria-label="Export" onToggle={onToggle}>
        {content.value}
      </div>
    </span>
  );
}
