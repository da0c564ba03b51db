import { Code, ScanSearch } from "lucide-preact";

/** Chooses between the code and the inspector, where they share a place. */
export function PanelTabs({ isInspecting, onToggle }: { isInspecting: boolean; onToggle: () => void }) {
  return (
    <div class="panel-tabs">
      <button type="button" class="button" aria-pressed={!isInspecting} onClick={() => isInspecting && onToggle()}>
        <Code /> Code
      </button>
      <button type="button" class="button" aria-pressed={isInspecting} onClick={() => isInspecting || onToggle()}>
        <ScanSearch /> Inspector
      </button>
    </div>
  );
}
