// The address bar and the open project. An address with a link opens that; any other returns to the user's work.

import { batch, effect, signal } from "@preact/signals";
import { examples } from "./examples";
import { recall } from "./library";
import { exampleProject, firstExample, fromBundle, newProject, type Project, project, switchTo } from "./project";
import { openLineage, refreshList } from "./saving";
import { engine, opensPlaying, playing } from "./session";

/** What a history entry remembers, so that each tab reloads to its own project. */
interface Bookmark {
  lineage?: string;
  example?: string;
}

/** Until the first project is known. */
export const arriving = signal(true);
/** Why the link in the address did not open. */
export const linkRefusal = signal<string>();
/** The field has the page to itself, as it does for someone who was sent a link. */
export const viewing = signal(location.hash !== "" && !history.state?.lineage);

/** The state of the project that the link in the address was made from. */
let linked: Project | undefined;

/** The page's own address, with nothing that it was only visited with. */
export function baseAddress() {
  const renderer = new URLSearchParams(location.search).get("renderer");
  return new URL(renderer ? `?${new URLSearchParams({ renderer })}` : location.pathname, location.href).href;
}

export function showLink(address: string, madeFrom: Project) {
  if (madeFrom !== project.peek()) return;
  linked = madeFrom;
  history.replaceState(history.state, "", address);
}

async function arrive() {
  const [{ hash }, before] = [location, project.peek()];
  const { lineage, example }: Bookmark = history.state ?? {};
  const shown = examples.find(({ fileName }) => fileName === example);
  const [unpacked] = await Promise.all([hash ? engine.peek().call("readLink", hash) : undefined, refreshList()]);
  const sent = unpacked && "bundle" in unpacked ? { ...fromBundle(unpacked.bundle), link: hash } : undefined;
  const own = lineage || !(hash || shown) ? await recall({ lineage }) : undefined;
  if (hash !== location.hash) return;

  const usual = () => (hash ? newProject("Broken link", [], {}) : shown ? exampleProject(shown) : firstExample());
  // A link that was made in this tab holds only part of the project, which is then the better thing to open.
  const next = own ? Object.assign(own, sent && { moment: sent.moment }) : (sent ?? usual());
  batch(() => {
    arriving.value = false;
    if (project.peek().id !== before.id) return;
    linked = next;
    viewing.value = Boolean(hash) && !own;
    linkRefusal.value = unpacked && "refusal" in unpacked && !own ? unpacked.refusal : undefined;
    if (next === sent) playing.value = opensPlaying;
    switchTo(next);
  });
}

effect(() => {
  const open = project.value;
  const bookmark: Bookmark = { lineage: openLineage.value, example: open.example?.fileName };
  if (arriving.value) return;
  if (open.id !== linked?.id) {
    viewing.value = false;
    linkRefusal.value = undefined;
  }
  // Someone else's link stays until it is edited, since nothing else would bring it back.
  const hash = open === linked ? location.hash : open.edited ? "" : (open.link ?? "");
  // Browsers ration these calls.
  if (hash !== location.hash || JSON.stringify(bookmark) !== JSON.stringify(history.state)) {
    history.replaceState(bookmark, "", location.pathname + location.search + hash);
  }
});

addEventListener("hashchange", arrive);
arrive();
