// The panel under the text, for lists, pickers and forms. It stays through a jump to another file.

import type { EditorState } from "@codemirror/state";
import { closeHoverTooltips, EditorView, showPanel } from "@codemirror/view";
import { computed, signal } from "@preact/signals";
import { X } from "lucide-preact";
import { type ComponentChild, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { project } from "../state/project";
import { IconButton } from "../ui/controls";
import { ARROWS } from "../ui/pointing";

interface Content {
  title: string;
  body: ComponentChild;
  /** Otherwise an edit closes it, since its places would be out of date. */
  followsEdits?: boolean;
}

const host = Object.assign(document.createElement("div"), { className: "tool-sheet-host" });
let open: Content | undefined;
let sheetsMade = 0;

/** The editor's newest state, for a sheet that follows it. */
export const editorState = signal<EditorState>();

export function openSheet(view: EditorView, content: Content) {
  open = content;
  editorState.value = view.state;
  render(<Sheet key={++sheetsMade} view={view} {...content} />, host);
  view.dispatch({
    effects: [closeHoverTooltips, EditorView.scrollIntoView(view.state.selection.main.head, { yMargin: 24 })],
  });
}

/** Answers whether one was open. */
export function closeSheet() {
  const wasOpen = open !== undefined;
  open = undefined;
  render(null, host);
  return wasOpen;
}

computed(() => `${project.value.id} ${project.value.setup.game}`).subscribe(closeSheet);

/** Sideways goes through the items in order. Up and down go to the nearest item of the next row. */
function moveFocus(from: HTMLElement, [across, down]: [number, number]) {
  const items = [...host.querySelectorAll<HTMLElement>("input, [data-item]")];
  if (across !== 0) return items[items.indexOf(from) + across]?.focus();
  const { x, y } = from.getBoundingClientRect();
  const beyond = items.flatMap((item) => {
    const box = item.getBoundingClientRect();
    const distance = (box.y - y) * down;
    return distance > 1 ? [{ item, remoteness: distance * 100 + Math.abs(box.x - x) }] : [];
  });
  beyond.toSorted((a, b) => a.remoteness - b.remoteness)[0]?.item.focus();
}

function Sheet({ view, title, body }: Content & { view: EditorView }) {
  const dialog = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const first = (selector: string) => dialog.current?.querySelector<HTMLElement>(selector);
    (first("input") ?? first("[data-start]") ?? first("[data-item]") ?? first(".body"))?.focus();
  }, []);

  function leave() {
    closeSheet();
    view.focus();
  }

  function onKeyDown(event: KeyboardEvent) {
    const [target, step] = [event.target as HTMLElement, ARROWS[event.key]];
    if (event.key === "Escape") leave();
    else if (step && target.matches(step[0] === 0 ? "input, [data-item]" : "[data-item]")) moveFocus(target, step);
    else return;
    event.preventDefault();
  }

  return (
    <div class="tool-sheet" role="dialog" aria-label={title} ref={dialog} onKeyDown={onKeyDown}>
      <p class="heading">
        {title}
        <IconButton icon={X} label="Close" shortcut="Esc" onClick={leave} />
      </p>
      <div class="body" tabindex={0}>
        {body}
      </div>
    </div>
  );
}

export const sheet = [
  showPanel.of(() => ({ dom: host })),
  EditorView.updateListener.of(({ state, docChanged, selectionSet }) => {
    if (docChanged && !open?.followsEdits) closeSheet();
    if (open && (docChanged || selectionSet)) editorState.value = state;
  }),
];
