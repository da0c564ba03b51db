import { CircleHelp, Download, FolderOpen, Moon, Sun } from "lucide-preact";
import { examples } from "../state/examples";
import { downloadBinary, downloadSource, openFiles } from "../state/files";
import { isDark, toggleTheme } from "../state/preferences";
import { exampleProject, project, shelf, switchTo } from "../state/project";
import { activeFile } from "../state/session";
import { FilePicker, IconButton, Select } from "./controls";

export function Header() {
  return (
    <header class="header">
      <h1 class="brand">
        <img src="./logo.svg" alt="" width="24" height="24" />
        <span class="wide-only">eclplay</span>
      </h1>
      <ExampleSelect />
      <FilePicker label="Open" id="open" onPick={openFiles}>
        <FolderOpen />
        <span class="wide-only" aria-hidden="true">
          Open
        </span>
      </FilePicker>
      <DownloadMenu />
      <span class="spacer" />
      <IconButton
        icon={isDark.value ? Sun : Moon}
        label={isDark.value ? "Light theme" : "Dark theme"}
        onClick={toggleTheme}
      />
      <IconButton icon={CircleHelp} label="Help" shortcut="?" popovertarget="help" />
    </header>
  );
}

/** The examples, and below them whatever else the user has had open. */
function ExampleSelect() {
  const current = project.value;
  const untouchedExample = current.edited ? undefined : current.example;
  const own = [...(untouchedExample ? [] : [current]), ...shelf.value];

  function choose(value: string) {
    const example = examples.find(({ fileName }) => fileName === value);
    const { difficulty } = current.setup;
    const next = example ? exampleProject(example, { difficulty }) : own.find(({ id }) => String(id) === value);
    if (next) switchTo(next);
  }

  return (
    <Select
      label="Example"
      class={untouchedExample ? "example" : "example uncaptioned"}
      value={untouchedExample?.fileName ?? current.id}
      onChange={choose}
    >
      {examples.map(({ fileName, title, game }) => (
        <option key={fileName} value={fileName}>
          {game ? `${title} · ${game.toUpperCase()}` : title}
        </option>
      ))}
      {own.length > 0 && (
        <optgroup label="Your work">
          {own.map(({ id, title, edited }) => (
            <option key={id} value={id}>
              {edited ? `${title} (edited)` : title}
            </option>
          ))}
        </optgroup>
      )}
    </Select>
  );
}

function DownloadMenu() {
  const file = activeFile.value;
  const closesMenu = { popovertarget: "downloads", popovertargetaction: "hide" } as const;
  return (
    <span class="menu-anchor">
      <button type="button" class="button" popovertarget="downloads" disabled={!file}>
        <Download />
        <span class="wide-only">Download</span>
      </button>
      <div id="downloads" class="popover menu" popover="auto">
        {file?.binaryName && (
          <button type="button" onClick={downloadBinary} {...closesMenu}>
            Compiled script <small>{file.binaryName}</small>
          </button>
        )}
        <button type="button" onClick={downloadSource} {...closesMenu}>
          Source text <small>{file?.sourceName}</small>
        </button>
      </div>
    </span>
  );
}
