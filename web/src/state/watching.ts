// Follows files on disk, so that saving one in another editor plays it. Only a browser that gives handles can.

import type { FileWithPath } from "file-selector";
import type { ProjectFile } from "../engine/engine";
import { project } from "./project";
import { engine } from "./session";
import { toast } from "./toasts";

const POLL_MS = 400;

interface Watched {
  handle: FileSystemFileHandle;
  /** The file when it was last read, and what was in it. */
  file: File;
  content: ProjectFile["content"];
}

/** By project, then by name. */
const watched = new Map<number, Map<string, Watched>>();

declare const showOpenFilePicker: ((options: { multiple: boolean }) => Promise<FileSystemFileHandle[]>) | undefined;

/** Takes over a click on a file input, whose own files could not be read again. */
export async function pickWatchable(click: Event, onPick: (files: File[]) => void) {
  if (typeof showOpenFilePicker === "undefined") return;
  const input = click.currentTarget as HTMLInputElement;
  click.preventDefault();
  try {
    const handles = await showOpenFilePicker({ multiple: true });
    onPick(await Promise.all(handles.map(async (handle) => Object.assign(await handle.getFile(), { handle }))));
  } catch (error) {
    // In another site's frame, only the input may ask.
    if (!(error instanceof DOMException && error.name === "AbortError")) clickPlainly(input);
  }
}

function clickPlainly(input: HTMLInputElement) {
  addEventListener("click", (event) => event.stopPropagation(), { capture: true, once: true });
  input.click();
}

/** To be called once the open project has these files. */
export function watch(uploads: { name: string; file: File | FileWithPath }[]) {
  const { id, files } = project.value;
  const ofProject = watched.get(id) ?? new Map<string, Watched>();
  for (const { name, file } of uploads) {
    const content = files.find((open) => open.name === name)?.content;
    const handle = "handle" in file ? file.handle : undefined;
    // Text is what was typed here, under the name of a file that was refused.
    if (handle && content instanceof Uint8Array) ofProject.set(name, { handle, file, content });
    else ofProject.delete(name);
  }
  if (ofProject.size === 0) return;
  if (watched.size === 0) poll();
  watched.set(id, ofProject);
}

function poll() {
  setTimeout(async () => {
    const { id } = project.value;
    for (const [name, entry] of watched.get(id) ?? []) await check(id, name, entry);
    poll();
  }, POLL_MS);
}

async function check(id: number, name: string, entry: Watched) {
  // An editor that saves by renaming leaves no file for a moment.
  const file = await entry.handle.getFile().catch(() => entry.file);
  if (file.lastModified === entry.file.lastModified && file.size === entry.file.size) return;
  const { accepted, refusals } = await engine.value.call("survey", [{ name, file }]);
  const open = project.value.files.find((other) => other.name === name);
  if (project.value.id !== id || !open) return;

  entry.file = file;
  const saved = accepted.find((other) => other.name === name);
  if (!saved) return toast(refusals.join("\n"), { isError: true });
  const load = () => {
    if (project.value.id !== id) return;
    entry.content = saved.content;
    project.value = { ...project.value, files: project.value.files.map((old) => (old.name === name ? saved : old)) };
  };
  if (open.content === entry.content) return load();
  const action = { label: "Load it", run: load };
  toast(`${name} was saved elsewhere, but you have edited it here. Your edits are kept.`, { action, isError: true });
}
