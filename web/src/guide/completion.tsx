// The list that opens as a word is typed.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  snippet,
} from "@codemirror/autocomplete";
import { Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { render } from "preact";
import { Explained } from "./Explained";
import { ask, type BulletPicture } from "./guide";
import { smallBullet } from "./hints";

type Pictured = Completion & { picture?: BulletPicture };

async function complete(context: CompletionContext) {
  const { state, pos, explicit } = context;
  if (!explicit && !context.matchBefore(/[\p{L}\d_#@"]$/u)) return null;
  const found = await ask(state, "completions", pos);
  if (!found) return null;

  async function info({ label }: Completion) {
    const explanation = await ask(state, "explainWord", pos, label);
    if (!explanation?.paragraphs.length) return null;
    const dom = document.createElement("div");
    render(<Explained explanation={{ ...explanation, terms: [], pitfalls: [], probe: undefined }} />, dom);
    return dom;
  }

  const options = found.options.map(
    ({ kind, snippet: template, ...rest }): Pictured => ({
      ...rest,
      type: kind,
      info,
      // Few are ever chosen, so a template is parsed only then.
      apply: template ? (...args) => snippet(template)(...args) : undefined,
    }),
  );
  return { from: found.from, options, validFor: /^#?[\p{L}\d_]*$/u };
}

export const completion = [
  autocompletion({
    override: [complete],
    icons: false,
    addToOptions: [{ position: 20, render: ({ picture }: Pictured) => (picture ? smallBullet(picture) : null) }],
  }),
  Prec.high(keymap.of([{ key: "Tab", run: acceptCompletion }])),
];
