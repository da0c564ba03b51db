// What the user has open. The page holds it and the engine only copies it, so a crash loses nothing.

import { batch, computed, signal } from "@preact/signals";
import type { ProjectFile, Setup } from "../engine/engine";
import { type Example, examples } from "./examples";
import { toast } from "./toasts";

export interface Project {
  /** The same through every edit. */
  id: number;
  title: string;
  example?: Example;
  edited: boolean;
  files: ProjectFile[];
  setup: Setup;
}

let projectsMade = 0;

export function newProject(title: string, files: ProjectFile[], setup: Setup): Project {
  return { id: ++projectsMade, title, edited: false, files, setup };
}

export function exampleProject(example: Example, setup: Setup = {}): Project {
  const files = [{ name: example.fileName, content: example.text }];
  return { ...newProject(example.title, files, { ...setup, game: example.game }), example };
}

export const project = signal(examples[0] ? exampleProject(examples[0]) : newProject("Untitled", [], {}));

/** Projects that the user opened or edited and then left, newest first. */
export const shelf = signal<Project[]>([]);

export const hasEdits = computed(() => [project.value, ...shelf.value].some(({ edited }) => edited));

/** The tab that the user chose, if they have. */
export const chosenFile = signal<string>();

/** Opens another project, and shelves this one unless it is an untouched example. */
export function switchTo(next: Project) {
  const left = project.value;
  const worthKeeping = left.edited || !left.example;
  batch(() => {
    shelf.value = [...(worthKeeping ? [left] : []), ...shelf.value.filter(({ id }) => id !== next.id)];
    project.value = next;
    chosenFile.value = undefined;
  });
  if (left.edited) {
    toast(`Your edits to ${left.title} are kept in the Example list until you close this tab.`, {
      action: { label: "Go back", run: () => switchTo(left) },
    });
  }
}

export function changeSetup(change: Setup) {
  const { setup } = project.value;
  // Ranks are on each game's own scale.
  const rank = change.game && change.game !== setup.game ? undefined : setup.rank;
  project.value = { ...project.value, setup: { ...setup, rank, ...change } };
}

export function editFile(name: string, text: string) {
  const files = project.value.files.map((file) => (file.name === name ? { name, content: text } : file));
  project.value = { ...project.value, files, edited: true };
}

/** Replaces the set of files. If that drops edited text, the project as it was goes on the shelf. */
export function setFiles(files: ProjectFile[]) {
  const before = project.value;
  const dropsText = before.files.some((file) => typeof file.content === "string" && !files.includes(file));
  if (before.edited && dropsText) switchTo(newProjectLike(before, files));
  else project.value = { ...before, files, example: undefined };
}

function newProjectLike({ title, setup }: Project, files: ProjectFile[]): Project {
  return { ...newProject(title, files, setup), edited: files.some(({ content }) => typeof content === "string") };
}
