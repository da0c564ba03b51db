// HTML for other people's pages. The browser writes it, so that whatever is in a title stays text.

import { openBundle } from "../state/moment";
import { engine } from "../state/session";

export type Snippets = { element: string; iframe: string } | { refusal: string };

function markup(tag: string, attributes: Record<string, string>) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element.outerHTML;
}

export async function makeSnippets(): Promise<Snippets> {
  const onSite = (path: string) => new URL(path, location.href).href;
  const bundle = await openBundle();
  const link = await engine.peek().call("makeLink", bundle, onSite("./"));
  if ("refusal" in link) return link;

  const script = markup("script", { type: "module", src: onSite("ecl-player.js") });
  const src = onSite(`embed.html${new URL(link.address).hash}`);
  return {
    element: `${script}\n${markup("ecl-player", { link: link.address })}`,
    iframe: markup("iframe", {
      src,
      title: bundle.title,
      width: "384",
      height: "448",
      loading: "lazy",
      frameborder: "0",
    }),
  };
}
