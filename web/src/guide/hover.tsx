// What the word under the pointer means.

import { closeHoverTooltips, type EditorView, hoverTooltip } from "@codemirror/view";
import { render } from "preact";
import { numberBar } from "../editor/number-bar";
import { Explained } from "./Explained";
import { ask, type Explanation } from "./guide";
import { choose } from "./Picker";
import { rename } from "./Rename";
import { findReferences, goToDefinition } from "./Spots";

/** What can be done with a word that has been explained. */
export function Actions({ view, explanation }: { view: EditorView; explanation: Explanation }) {
  const { extent, link, isDeclared, hasChoices } = explanation;
  function action(label: string, run: (view: EditorView) => void) {
    function onClick() {
      view.dispatch({ selection: { anchor: extent.from }, effects: closeHoverTooltips });
      run(view);
    }
    return (
      <button type="button" onClick={onClick}>
        {label}
      </button>
    );
  }
  return (
    <p class="word-actions">
      {hasChoices && action("Choose…", choose)}
      {isDeclared && action("Definition", goToDefinition)}
      {isDeclared && action("References", findReferences)}
      {isDeclared && action("Rename…", rename)}
      {link && (
        <a href={link} target="_blank" rel="noreferrer">
          More in the reference
        </a>
      )}
    </p>
  );
}

export const hover = hoverTooltip(
  async (view, position, side) => {
    // A drag changes the number, and its tooltip would lie in the way.
    const explanation = "dragging" in view.dom.dataset ? undefined : await ask(view.state, "explain", position);
    if (!explanation || position === (side < 0 ? explanation.extent.from : explanation.extent.to)) return null;
    // The signature above a number's bar says the same.
    const barAt = view.hasFocus ? view.state.field(numberBar)?.pos : undefined;
    if (barAt !== undefined && explanation.extent.from <= barAt && barAt <= explanation.extent.to) return null;
    // The pointer may have left while the answer was on its way.
    if (!view.contentDOM.matches(":hover")) return null;
    function create() {
      const dom = Object.assign(document.createElement("div"), { className: "word-help", role: "tooltip" });
      render(
        <Explained explanation={explanation as Explanation}>
          <Actions view={view} explanation={explanation as Explanation} />
        </Explained>,
        dom,
      );
      return { dom, destroy: () => render(null, dom) };
    }
    return { pos: explanation.extent.from, end: explanation.extent.to, create };
  },
  { hideOnChange: true, hoverTime: 450 },
);
