// Colours the text with the tokens of the compiler's own lexer.

import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import type { Highlights } from "../engine/engine";
import { latestOnly } from "../engine/latest";
import "../styles/syntax.css";

type Request = { text: string; done: (tokens: Highlights) => void };

/** Passes over any text that a newer one overtakes. */
export const tokenizer = (highlight: (text: string) => Promise<Highlights>) =>
  latestOnly(async ({ text, done }: Request) => done(await highlight(text)));

export function highlighting(tokenize: (request: Request) => void) {
  class Highlighter {
    decorations = Decoration.none;
    /** Absent while the text is newer than the last answer. */
    #tokens?: Highlights;

    constructor(readonly view: EditorView) {
      this.#request();
    }

    update({ docChanged, viewportChanged, changes }: ViewUpdate) {
      if (docChanged) {
        this.decorations = this.decorations.map(changes);
        this.#request();
      } else if (viewportChanged) {
        this.#decorate();
      }
    }

    #request() {
      const { doc } = this.view.state;
      this.#tokens = undefined;
      const done = (tokens: Highlights) => {
        if (this.view.state.doc !== doc) return;
        this.#tokens = tokens;
        this.#decorate();
        this.view.dispatch();
      };
      tokenize({ text: doc.toString(), done });
    }

    #decorate() {
      if (!this.#tokens) return;
      const { kinds, spans } = this.#tokens;
      const { viewport } = this.view;
      const marks = kinds.map((kind) => Decoration.mark({ class: `token-${kind}` }));
      const builder = new RangeSetBuilder<Decoration>();
      for (let i = 0; i < spans.length; i += 3) {
        const [from = 0, to = 0, mark] = [spans[i], spans[i + 1], marks[spans[i + 2] ?? 0]];
        if (from > viewport.to) break;
        if (mark && to >= viewport.from) builder.add(from, to, mark);
      }
      this.decorations = builder.finish();
    }
  }

  return ViewPlugin.fromClass(Highlighter, { decorations: (plugin) => plugin.decorations });
}
