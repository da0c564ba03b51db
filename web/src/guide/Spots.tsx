// Going to a definition, a reference or an item of the outline.

import type { EditorView } from "@codemirror/view";
import { useSignal } from "@preact/signals";
import { baseName } from "../state/files";
import { jumpTo } from "../state/jump";
import { toast } from "../state/toasts";
import { ask, type Spot } from "./guide";
import { closeSheet, openSheet } from "./sheet";

const MOST_LISTED = 300;

const visit = ({ file, extent }: Spot) => jumpTo({ file, offset: extent.from, focus: true });

function visitAndClose(spot: Spot) {
  closeSheet();
  visit(spot);
}

export async function goToDefinition(view: EditorView) {
  const [first, ...others] = (await ask(view.state, "definitions", view.state.selection.main.head)) ?? [];
  if (!first) toast("The open files do not define what is at the cursor.");
  else if (others.length === 0) visitAndClose(first);
  else openSheet(view, { title: "Definitions", body: <List spots={[first, ...others]} onVisit={visitAndClose} /> });
}

export async function findReferences(view: EditorView) {
  const spots = (await ask(view.state, "references", view.state.selection.main.head)) ?? [];
  const title = spots.length === 1 ? "1 reference" : `${spots.length} references`;
  if (spots.length === 0) toast("Put the cursor on a name.");
  else openSheet(view, { title, body: <List spots={spots} onVisit={visit} /> });
}

export async function showOutline(view: EditorView) {
  openSheet(view, { title: "Outline", body: <Outline spots={(await ask(view.state, "outline")) ?? []} /> });
}

function Outline({ spots }: { spots: Spot[] }) {
  const filter = useSignal("");
  const shown = spots.filter(({ text, note }) => `${text} ${note}`.toLowerCase().includes(filter.value.toLowerCase()));
  function onSubmit(event: Event) {
    event.preventDefault();
    if (shown[0]) visitAndClose(shown[0]);
  }
  return (
    <>
      <form onSubmit={onSubmit}>
        <input
          class="text-box"
          aria-label="Filter"
          placeholder="Filter"
          autocapitalize="off"
          onInput={({ currentTarget }) => {
            filter.value = currentTarget.value;
          }}
        />
      </form>
      {shown.length === 0 && <p class="remark">Nothing is found.</p>}
      <List spots={shown} onVisit={visitAndClose} />
    </>
  );
}

function List({ spots, onVisit }: { spots: Spot[]; onVisit: (spot: Spot) => void }) {
  const isOneFile = spots.every(({ file }) => file === spots[0]?.file);
  return (
    <div class="rows">
      {spots.slice(0, MOST_LISTED).map((spot, index) => (
        <button
          key={`${spot.file} ${spot.extent.from}`}
          type="button"
          data-item
          tabindex={index === 0 ? 0 : -1}
          onClick={() => onVisit(spot)}
        >
          <code>{spot.text}</code> <span>{spot.note}</span>{" "}
          <small>{isOneFile ? spot.line : `${baseName(spot.file)}:${spot.line}`}</small>
        </button>
      ))}
      {spots.length > MOST_LISTED && <p class="remark">and {spots.length - MOST_LISTED} more</p>}
    </div>
  );
}
