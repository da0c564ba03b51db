import { useSignal } from "@preact/signals";
import { CircleX, CloudOff, Library, Pencil, Trash2 } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Listed, library, openListed, remove, rename } from "../state/library";
import { openLineage, storageProblem } from "../state/saving";
import { IconButton } from "./controls";
import { ProjectFileButton } from "./Share";

const asDate = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function Projects() {
  const problem = storageProblem.value;
  // The list changes with every keystroke, and is only drawn while it shows.
  const isShown = useSignal(false);
  return (
    <span class="menu-anchor projects">
      <button type="button" class="button words-if-wide" popovertarget="projects" title={problem}>
        {problem ? <CloudOff class="error" /> : <Library />}
        {problem ? "Not saved" : "Projects"}
      </button>
      <div
        id="projects"
        class="popover sheet"
        popover="auto"
        role="dialog"
        aria-label="Your projects"
        tabIndex={-1}
        onBeforeToggle={({ newState }) => {
          isShown.value = newState === "open";
        }}
      >
        {isShown.value && <Contents problem={problem} />}
      </div>
    </span>
  );
}

function Contents({ problem }: { problem?: string }) {
  return (
    <>
      {problem ? (
        <p class="notice">
          <CircleX class="error" />
          {problem} Download a project file before you close this tab.
        </p>
      ) : (
        <p class="hint">Your work is saved in this browser as you type.</p>
      )}
      <ul class="project-list">
        {library.value.map((listed, index, all) => (
          <Row
            key={all.findIndex(({ lineage }) => lineage === listed.lineage) === index ? listed.lineage : listed.key}
            listed={listed}
          />
        ))}
      </ul>
      <ProjectFileButton />
    </>
  );
}

function Row({ listed }: { listed: Listed }) {
  const { title, savedAt, lineage } = listed;
  const isRenaming = useSignal(false);
  const keepFocusInList = () => document.getElementById("projects")?.focus();

  function finishRenaming(name: string) {
    if (!isRenaming.value) return;
    isRenaming.value = false;
    if (name && name !== title) rename(listed, name);
  }

  return (
    <li aria-current={lineage === openLineage.value}>
      {isRenaming.value ? (
        <NameBox title={title} onDone={finishRenaming} />
      ) : (
        <button type="button" popovertarget="projects" popovertargetaction="hide" onClick={() => openListed(listed)}>
          <span>{title}</span> <small>{savedAt ? asDate.format(savedAt) : "Only in this tab"}</small>
        </button>
      )}
      <IconButton
        icon={Pencil}
        label={`Rename ${title}`}
        onClick={() => {
          isRenaming.value = true;
        }}
      />
      <IconButton
        icon={Trash2}
        label={`Delete ${title}`}
        onClick={() => {
          keepFocusInList();
          remove(listed);
        }}
      />
    </li>
  );
}

function NameBox({ title, onDone }: { title: string; onDone: (name: string) => void }) {
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, []);

  return (
    <input
      ref={box}
      class="text-box"
      aria-label="Name"
      defaultValue={title}
      maxLength={100}
      onBlur={({ currentTarget }) => onDone(currentTarget.value.trim())}
      onKeyDown={(event) => {
        if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
        event.preventDefault();
        if (event.key === "Escape") event.currentTarget.value = title;
        (event.currentTarget.nextElementSibling as HTMLElement).focus();
      }}
    />
  );
}
