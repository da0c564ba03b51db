import { X } from "lucide-preact";
import type { ComponentChild } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { baseName, closeFile, openFiles } from "../state/files";
import { chosenFile } from "../state/project";
import { activeFile, build, problems } from "../state/session";
import { IconButton, Select } from "./controls";
import { FilePicker } from "./FilePicker";
import { InspectorButton } from "./InspectorPanel";

/** With more files than this, tabs go out of sight, and a list has them all. */
const FEW_FILES = 3;

export function FileTabs({ tools }: { tools: ComponentChild }) {
  const files = build.value?.files ?? [];
  const active = activeFile.value?.name;
  const strip = useRef<HTMLUListElement>(null);

  useEffect(() => {
    const tabs = strip.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      const tab = tabs.querySelector("[aria-current=true]")?.parentElement;
      if (tab) tabs.scrollTo({ left: tab.offsetLeft - Math.max(0, tabs.clientWidth - tab.offsetWidth) / 2 });
    });
    observer.observe(tabs);
    return () => observer.disconnect();
  }, [active, files.length]);

  const areMany = files.length > FEW_FILES;
  const choose = (name: string) => {
    chosenFile.value = name;
  };

  return (
    <nav class="file-tabs" aria-label="Files">
      <ul ref={strip}>
        {files.map(({ name }) => (
          <li key={name} data-severity={problems.value.find(({ file }) => file === name)?.severity}>
            <button
              type="button"
              title={name}
              aria-current={name === active}
              tabIndex={areMany && name !== active ? -1 : undefined}
              onClick={() => choose(name)}
            >
              {baseName(name)}
            </button>
            {name === active && files.length > 1 && (
              <IconButton icon={X} label={`Close ${name}`} onClick={() => closeFile(name)} />
            )}
          </li>
        ))}
      </ul>
      {areMany && (
        <Select label="All files" class="file-list uncaptioned" value={active} onChange={choose}>
          {files.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      )}
      <FilePicker adds onPick={(picked) => openFiles(picked, { add: true })} />
      {tools}
      <InspectorButton />
    </nav>
  );
}
