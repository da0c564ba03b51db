import type { Highlights } from "../engine/engine";
import "../styles/syntax.css";

/** Colours a block of code as the editor would. */
export async function colourWith(highlight: (text: string) => Promise<Highlights>, block: Element) {
  const text = block.textContent;
  const { kinds, spans } = await highlight(text);
  const pieces: (string | Node)[] = [];
  let coloured = 0;
  for (let i = 0; i < spans.length; i += 3) {
    const [from = 0, to = 0, kind = 0] = spans.subarray(i, i + 3);
    const token = { className: `token-${kinds[kind]}`, textContent: text.slice(from, to) };
    pieces.push(text.slice(coloured, from), Object.assign(document.createElement("span"), token));
    coloured = to;
  }
  block.replaceChildren(...pieces, text.slice(coloured));
}
