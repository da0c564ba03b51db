import { CircleHelp, FolderOpen, Moon, Sun } from "lucide-preact";
import { viewing } from "../state/address";
import { examples } from "../state/examples";
import { openFiles } from "../state/files";
import { library, openListed } from "../state/library";
import { isDark, toggleTheme } from "../state/preferences";
import { exampleProject, project, switchTo } from "../state/project";
import { openLineage } from "../state/saving";
import { FilePicker, IconButton, Select } from "./controls";
import { Export } from "./Export";
import { Projects } from "./Projects";
import { Share } from "./Share";
import { CodeButton } from "./Viewer";

export function Header() {
  return (
    <header class="header" data-viewing={viewing.value}>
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
      <Projects />
      <Export />
      <span class="spacer" />
      <IconButton
        icon={isDark.value ? Sun : Moon}
        label={isDark.value ? "Light theme" : "Dark theme"}
        onClick={toggleTheme}
      />
      <IconButton icon={CircleHelp} label="Help" shortcut="?" popovertarget="help" />
      <CodeButton />
      <Share />
    </header>
  );
}

/** The examples, and below them whatever else the user has had open. */
function ExampleSelect() {
  const current = project.value;
  const untouchedExample = current.edited ? undefined : current.example;
  const own = library.value;
  const chosen = openLineage.value ?? untouchedExample?.fileName ?? "";

  function choose(value: string) {
    const example = examples.find(({ fileName }) => fileName === value);
    const { difficulty } = current.setup;
    const listed = own.find(({ lineage }) => lineage === value);
    if (example) switchTo(exampleProject(example, { difficulty }));
    else if (listed) openListed(listed);
  }

  return (
    <Select
      label="Example"
      class={untouchedExample ? "example" : "example uncaptioned"}
      value={chosen}
      onChange={choose}
    >
      {!chosen && <option value="">{current.title}</option>}
      {examples.map(({ fileName, title, game }) => (
        <option key={fileName} value={fileName}>
          {game ? `${title} · ${game.toUpperCase()}` : title}
        </option>
      ))}
      {own.length > 0 && (
        <optgroup label="Your work">
          {own.map(({ lineage, title, edited }) => (
            <option key={lineage} value={lineage}>
              {edited ? `${title} (edited)` : title}
            </option>
          ))}
        </optgroup>
      )}
    </Select>
  );
}
