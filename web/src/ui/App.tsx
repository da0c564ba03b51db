import { viewing } from "../state/address";
import { inspecting, toggleInspector } from "../state/debug";
import { openFiles } from "../state/files";
import { editorShare } from "../state/layout";
import { fetchCourse } from "../state/lesson";
import { openLesson } from "../state/project";
import { CodePanel } from "./CodePanel";
import { DropTarget } from "./DropTarget";
import { Field } from "./Field";
import { Header } from "./Header";
import { InspectorPanel } from "./InspectorPanel";
import { onDemand } from "./on-demand";
import { PanelTabs } from "./PanelTabs";
import { RunSettings } from "./RunSettings";
import { Splitter } from "./Splitter";
import { Toasts } from "./Toasts";
import { Transport } from "./Transport";

const LessonPanel = onDemand(async () => (await fetchCourse())?.LessonPanel);
const Goals = onDemand(async () => (await fetchCourse())?.Goals);

export function App() {
  const share = editorShare.value;
  const isLesson = Boolean(openLesson.value);
  return (
    <>
      <Header />
      <main class={isLesson ? "desk course" : "desk"}>
        {isLesson && <LessonPanel />}
        <div class={viewing.value ? "workspace viewer" : "workspace"} style={{ "--editor-share": `${share.value}%` }}>
          <Field />
          <Transport />
          <RunSettings />
          <Splitter label="Editor width" share={share} />
          <PanelTabs isInspecting={inspecting.value} onToggle={toggleInspector} />
          <CodePanel collapsed={share.value === 0} />
          <InspectorPanel />
        </div>
        {/* After the editor, so that the Tab key goes from an answer to its verdict. */}
        {isLesson && <Goals />}
      </main>
      <DropTarget takes="Scripts, sources and maps, a folder, a zip, or a game's .dat archive." onDrop={openFiles} />
      <Toasts />
    </>
  );
}
