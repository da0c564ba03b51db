// The page: one engine's text, board and inspector, with its lesson around them.

import { useSignal } from "@preact/signals";
import { Download } from "lucide-preact";
import { Page } from "../site/Page";
import { DropTarget } from "../ui/DropTarget";
import { FileButton } from "../ui/FileButton";
import { Help } from "../ui/Help";
import { PanelTabs } from "../ui/PanelTabs";
import { Scrubber } from "../ui/Scrubber";
import { ShareMenu } from "../ui/ShareMenu";
import { Toasts } from "../ui/Toasts";
import { Winding } from "../ui/Winding";
import { Board } from "./Board";
import { CodePanel } from "./CodePanel";
import { Inspector } from "./Inspector";
import { Introduction, Lesson } from "./Lesson";
import { downloadBinary, openFile, share } from "./script";
import { engine, heldLength, playing, report, seek, speed, step } from "./session";

export function Engines() {
  const isInspecting = useSignal(false);
  const toggle = () => (isInspecting.value = !isInspecting.value);
  return (
    <Page current="learn" tools={<Tools />}>
      <main>
        <Introduction />
        <div class="bench" data-inspecting={isInspecting.value}>
          <Board />
          <Transport />
          <PanelTabs isInspecting={isInspecting.value} onToggle={toggle} />
          <CodePanel />
          <Inspector />
        </div>
        <Lesson />
      </main>
      <DropTarget takes="A compiled script of this engine, or its assembly text." onDrop={openFile} />
      <Toasts />
    </Page>
  );
}

function Tools() {
  return (
    <>
      <FileButton onPick={openFile} />
      <button type="button" class="button words-if-wide" title="Download the compiled script" onClick={downloadBinary}>
        <Download />
        Download
      </button>
      <Help load={() => import("../help/engines")} />
      <ShareMenu
        disabled={!engine.value}
        make={share}
        describe={() => <p class="hint">It holds the text and your inputs, and opens on this frame.</p>}
        instead="Send the text as a file instead."
      />
    </>
  );
}

function Transport() {
  const { frame = 0, goal = frame, length = 1 } = report.value ?? {};
  const seconds = frame / (engine.value?.framesPerSecond ?? 1);
  return (
    <section class="transport" aria-label="Transport">
      <Winding playing={playing} speed={speed} onRestart={() => seek(0)} onStep={step} />
      <Scrubber
        {...{ frame, goal, length, heldLength }}
        reached={frame}
        onSeek={seek}
        tally={`${seconds.toFixed(1)} s`}
      />
    </section>
  );
}
