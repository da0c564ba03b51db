import { useEffect, useRef } from "preact/hooks";
import { viewing } from "../state/address";
import { games } from "../state/session";
import { toastMissing } from "../state/toasts";
import { FileTabs } from "./FileTabs";
import { Problems } from "./Problems";

export function CodePanel({ collapsed }: { collapsed: boolean }) {
  const editor = useRef<HTMLDivElement>(null);
  const tools = useRef<HTMLDivElement>(null);

  // It has nothing to show until the engine has arrived, and would only compete with it for the network.
  const engineHasArrived = games.value.length > 0;
  const isWanted = useRef(false);
  isWanted.current ||= engineHasArrived && !viewing.value;
  useEffect(() => {
    if (!isWanted.current) return;
    import("../editor/editor").then(
      ({ mountEditor }) => mountEditor(editor.current as HTMLElement, tools.current as HTMLElement),
      () => toastMissing("The editor"),
    );
  }, [isWanted.current]);

  return (
    <section class="code-panel" aria-label="Code" data-collapsed={collapsed}>
      <FileTabs tools={<div class="editor-tools" ref={tools} />} />
      <div class="editor" ref={editor} />
      <Problems />
    </section>
  );
}
