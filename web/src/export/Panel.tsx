// What is inside Export. It is fetched when that is first opened.

import { TriangleAlert } from "lucide-preact";
import { downloadBinary, downloadSource } from "../state/files";
import { activeFile } from "../state/session";
import { Embeds } from "./Embeds";
import { failure, startExport } from "./job";
import { PictureForm } from "./PictureForm";
import "./panel.css";

export function Panel() {
  const file = activeFile.value;
  return (
    <>
      <div role="alert">
        {failure.value && (
          <p class="notice">
            <TriangleAlert class="error" />
            {failure.value}
          </p>
        )}
      </div>
      <h2>Picture or video</h2>
      <PictureForm />
      <h2>Files</h2>
      <Item name="Playable stage" detail="One .ecl for the game" onClick={() => startExport("stage")} />
      <Item name="thcrap patch" detail="Every script, zipped" onClick={() => startExport("patch")} />
      <Item name="Sources for thecl" detail="With their map, zipped" onClick={() => startExport("sources")} />
      {file?.binaryName && <Item name="Compiled script" detail={file.binaryName} onClick={downloadBinary} closes />}
      <Item name="Source text" detail={file?.sourceName} onClick={downloadSource} closes />
      <h2>Embed in a page</h2>
      <Embeds />
    </>
  );
}

interface ItemProps {
  name: string;
  detail?: string;
  onClick: () => void;
  closes?: boolean;
}

function Item({ name, detail, onClick, closes }: ItemProps) {
  return (
    <button type="button" class="export-item" onClick={onClick} popovertarget={closes ? "export" : undefined}>
      {name} <small>{detail}</small>
    </button>
  );
}
