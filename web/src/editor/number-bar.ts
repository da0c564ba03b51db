// The small bar that a click on a number brings up, and the edits that it makes.

import { type Annotation, StateEffect, StateField } from "@codemirror/state";
import { closeHoverTooltips, type EditorView, showTooltip, type Tooltip } from "@codemirror/view";
import type { NumberEdit, NumberInfo } from "../engine/engine";
import { changeSetup } from "../state/project";
import { engine, game } from "../state/session";

const setBar = StateEffect.define<Tooltip | null>();

/** It stays through its own edits, and goes when the user types or moves on. */
export const numberBar = StateField.define<Tooltip | null>({
  create: () => null,
  update(bar, change) {
    const shown = change.effects.find((effect) => effect.is(setBar));
    if (shown) return shown.value;
    if (["select", "input", "delete", "undo", "redo"].some((kind) => change.isUserEvent(kind))) return null;
    return bar && change.docChanged ? { ...bar, pos: change.changes.mapPos(bar.pos) } : bar;
  },
  provide: (field) => showTooltip.from(field),
});

export function applyEdit(view: EditorView, { cursor, ...changes }: NumberEdit, annotations?: Annotation<unknown>[]) {
  view.dispatch({ changes, selection: { anchor: cursor }, annotations });
}

/** Keys repeat faster than the engine may answer, and each step needs the text that the last one left. */
let queue = Promise.resolve(false);

function editAtCursor(view: EditorView, ask: (text: string, offset: number) => Promise<NumberEdit | undefined>) {
  const turn = async () => {
    const { doc, selection } = view.state;
    const edit = await ask(doc.toString(), selection.main.head);
    if (edit && view.state.doc === doc) applyEdit(view, edit);
    return edit !== undefined;
  };
  queue = queue.then(turn);
  return queue;
}

// A call that was under way in a crashed engine never answers.
engine.subscribe(() => {
  queue = Promise.resolve(false);
});

/** Answers whether the cursor was at a number. */
export function stepNumber(view: EditorView, steps: number) {
  return editAtCursor(view, (text, offset) => engine.value.call("stepNumber", text, offset, steps, false));
}

export async function splitNumber(view: EditorView) {
  await editAtCursor(view, async (text, offset) => (await engine.value.call("describeNumber", text, offset))?.split);
  showNumberBar(view, view.state.selection.main.head);
}

export async function showNumberBar(view: EditorView, offset: number) {
  const { doc } = view.state;
  const info = await engine.value.call("describeNumber", doc.toString(), offset);
  if (!info || view.state.doc !== doc) return;
  const bar = { pos: offset, above: true, create: () => ({ dom: barFor(view, info) }) };
  view.dispatch({ effects: [setBar.of(bar), closeHoverTooltips] });
}

/** The key that does this keeps its other meanings. */
export function hideNumberBar(view: EditorView) {
  view.dispatch({ effects: setBar.of(null) });
  return false;
}

function barFor(view: EditorView, { difficulty, played, split }: NumberInfo) {
  const nameOf = (wanted?: string) => game.value?.difficulties.find(({ id }) => id === wanted)?.name;
  const note = (textContent: string) => Object.assign(document.createElement("span"), { textContent });
  const button = (textContent: string, title: string, onclick: () => void, ariaLabel?: string) =>
    Object.assign(document.createElement("button"), { type: "button", textContent, title, ariaLabel, onclick });

  const bar = Object.assign(document.createElement("div"), {
    className: "number-bar",
    role: "group",
    ariaLabel: "Number",
  });
  // The cursor stays in the text.
  bar.onmousedown = (event) => event.preventDefault();
  bar.append(
    button("−", "Decrease (Alt+↓)", () => stepNumber(view, -1), "Decrease"),
    button("+", "Increase (Alt+↑)", () => stepNumber(view, 1), "Increase"),
    note(difficulty ? `${nameOf(difficulty)} only` : "or drag it"),
  );
  if (split) {
    const hint = "Give each difficulty its own number (Alt+Enter)";
    bar.append(button(`Change on ${nameOf(played)} only`, hint, () => splitNumber(view)));
  } else if (difficulty && difficulty !== played) {
    const play = button(`Play ${nameOf(difficulty)}`, "Another difficulty is playing", () => {
      changeSetup({ difficulty });
      play.remove();
    });
    bar.append(play);
  }
  return bar;
}
