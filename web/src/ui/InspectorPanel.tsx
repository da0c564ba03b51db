import { ScanSearch } from "lucide-preact";
import { inspecting, toggleInspector } from "../state/debug";
import { toastMissing } from "../state/toasts";
import { onDemand } from "./on-demand";

export function InspectorButton() {
  return (
    <button
      type="button"
      class="button inspector-button"
      title="See why each bullet is where it is (I)"
      aria-pressed={inspecting.value}
      onClick={toggleInspector}
    >
      <ScanSearch /> Inspector
    </button>
  );
}

const Inspector = onDemand(() =>
  import("../inspector/Inspector").then(
    (loaded) => loaded.Inspector,
    () => void toastMissing("The inspector"),
  ),
);

/** A column beside the field, or on a phone a tab beside the code. */
export function InspectorPanel() {
  return (
    inspecting.value && (
      <section class="inspector" aria-label="Inspector">
        <Inspector />
      </section>
    )
  );
}
