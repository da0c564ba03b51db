import { viewing } from "../state/address";
import { editorShare } from "../state/preferences";
import { CodePanel } from "./CodePanel";
import { DropZone } from "./DropZone";
import { Field } from "./Field";
import { Header } from "./Header";
import { Help } from "./Help";
import { InspectorPanel } from "./InspectorPanel";
import { RunSettings } from "./RunSettings";
import { Splitter } from "./Splitter";
import { Toasts } from "./Toasts";
import { Transport } from "./Transport";

export function App() {
  return (
    <>
      <Header />
      <main
        class={viewing.value ? "workspace viewer" : "workspace"}
        style={{ "--editor-share": `${editorShare.value}%` }}
      >
        <Field />
        <Transport />
        <RunSettings />
        <Splitter label="Editor width" share={editorShare} />
        <CodePanel collapsed={editorShare.value === 0} />
        <InspectorPanel />
      </main>
      <Help />
      <DropZone />
      <Toasts />
    </>
  );
}
