import { useSignal } from "@preact/signals";
import { CircleHelp, X } from "lucide-preact";
import type { ComponentChild, ComponentType } from "preact";
import { MenuItem } from "../site/Navigation";
import { IconButton } from "./controls";

/** The Help button and its sheet. What it says is downloaded when first wanted. */
export function Help({ load }: { load: () => Promise<{ Contents: ComponentType }> }) {
  const contents = useSignal<ComponentChild>();

  async function onToggle() {
    contents.value ??= await load().then(
      ({ Contents }) => <Contents />,
      () => <p>The help did not download. Check your connection, and reload the page.</p>,
    );
  }

  return (
    <>
      <IconButton icon={CircleHelp} label="Help" shortcut="?" popovertarget="help" />
      <div id="help" class="popover help" popover="auto" role="dialog" aria-label="About eclplay" onToggle={onToggle}>
        <h2>
          About eclplay
          <IconButton icon={X} label="Close" popovertarget="help" popovertargetaction="hide" autofocus />
        </h2>
        {contents.value}
      </div>
    </>
  );
}

const toggleHelp = () => document.getElementById("help")?.togglePopover();

export const HelpItem = () => <MenuItem icon={CircleHelp} label="Help" onClick={toggleHelp} />;

export const HELP_SHORTCUT = { keys: ["?"], does: "This help", run: toggleHelp };
