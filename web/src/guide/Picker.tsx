// The values that an argument can take. It stays open, so that one can be tried after another.

import { isolateHistory } from "@codemirror/commands";
import type { EditorState } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { useSignal, useSignalEffect } from "@preact/signals";
import { toast } from "../state/toasts";
import { Prose } from "../ui/Prose";
import { Bullet } from "./Explained";
import { ask, type Choice, type ChoiceGroup } from "./guide";
import { closeSheet, editorState, openSheet } from "./sheet";

interface Offer {
  /** The one whose text the edits are for. */
  state: EditorState;
  groups: ChoiceGroup[];
}

async function offerFor(state: EditorState): Promise<Offer> {
  return { state, groups: (await ask(state, "choices", state.selection.main.head)) ?? [] };
}

export async function choose(view: EditorView) {
  const offer = await offerFor(view.state);
  if (offer.groups.length === 0) {
    toast("Put the cursor on a bullet type, a colour, an aim mode, an easing or a transform.");
    return;
  }
  openSheet(view, { title: "Choose a value", body: <Picker view={view} first={offer} />, followsEdits: true });
}

function Picker({ view, first }: { view: EditorView; first: Offer }) {
  const offer = useSignal(first);
  useSignalEffect(() => {
    const state = editorState.value;
    if (!state) return;
    offerFor(state).then((next) => {
      if (editorState.peek() !== state) return;
      if (next.groups.length === 0) closeSheet();
      else offer.value = next;
    });
  });

  function take({ edits }: Choice) {
    if (view.state.doc !== offer.value.state.doc) return closeSheet();
    view.dispatch({ changes: edits, userEvent: "input.choose", annotations: isolateHistory.of("full") });
    return true;
  }

  return offer.value.groups.map(({ title, choices }) => (
    <fieldset key={title} class={choices[0]?.picture ? "tiles" : "rows"}>
      <legend>
        {title}
        {choices[0]?.picture && <b>{choices.find((it) => it.isChosen)?.label}</b>}
      </legend>
      {choices.map((choice, index) => {
        const { label, detail, picture, isChosen } = choice;
        const isStart = choice === (choices.find((it) => it.isChosen) ?? choices[0]);
        return (
          <button
            key={index}
            type="button"
            data-item
            data-start={isStart || undefined}
            tabindex={isStart ? 0 : -1}
            aria-pressed={isChosen}
            aria-label={picture && label}
            title={picture && detail}
            onClick={() => take(choice)}
          >
            {picture ? (
              <Bullet picture={picture} />
            ) : (
              <>
                <b>{label}</b>
                <span>
                  <Prose text={detail} />
                </span>
              </>
            )}
          </button>
        );
      })}
    </fieldset>
  ));
}
