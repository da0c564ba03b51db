// The address bar and the open project. An address with a link opens that; any other returns to the user's work.

import { batch, effect, signal } from "@preact/signals";
import type { Unpacked } from "../engine/engine";
import { readExampleLink, readScriptLink, type TitledScript, withoutExampleLink } from "../site/links";
import { examples } from "./examples";
import { uncollapseEditor } from "./layout";
import { fetchCourse, readLessonLink, withLessonLink } from "./lesson";
import { recall } from "./library";
import { opensPlaying } from "./preferences";
import { fetchExample, firstExample, fromBundle, newProject, type Project, project, switchTo } from "./project";
import { openLineage, refreshList } from "./saving";
import { engine, playing } from "./session";
import { toast } from "./toasts";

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
export const viewing = signal(location.hash !== "" && !readScriptLink(location.hash) && !history.state?.lineage);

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

function scriptProject({ source, title, ...setup }: TitledScript) {
  return newProject(title, [{ name: "script.tecl", content: source }], setup);
}

/** What the end of an address holds, or why it cannot be read. */
async function unpack(hash: string): Promise<{ sent?: Project; refusal?: string }> {
  if (!hash) return {};
  const script = readScriptLink(hash);
  if (script) return { sent: { ...scriptProject(script), link: hash } };
  // An engine that fails never answers, so the one that replaces it is asked too.
  const unpacked = await new Promise<Unpacked>((resolve) => {
    const stopAsking = engine.subscribe(async (current) => {
      resolve(await current.call("readLink", hash));
      stopAsking();
    });
  });
  return "bundle" in unpacked ? { sent: { ...fromBundle(unpacked.bundle), link: hash } } : unpacked;
}

/** The example that the address or the history entry names, if one does. */
function namedExample({ example }: Bookmark) {
  const asked = readExampleLink(location.search);
  const named = examples.find(({ name, fileName }) => (asked ? name === asked.name : fileName === example));
  if (asked && !named) toast(`There is no example called ${asked.name}.`, { isError: true });
  return named && fetchExample(named, { difficulty: asked?.difficulty });
}

/** The lesson that the address names, if it asks for the course. */
function namedLesson() {
  const name = readLessonLink(location.search);
  return name === undefined ? undefined : fetchCourse().then((course) => course?.lessonProject(name));
}

/** With no name, the lesson that was last open. The browser's Back returns to what is open now. */
export function visitLesson(name = "") {
  history.pushState(null, "", location.pathname + withLessonLink(withoutExampleLink(location.search), name));
  arrive();
}

async function arrive() {
  const [{ hash }, before] = [location, project.peek()];
  const bookmark: Bookmark = history.state ?? {};
  const { lineage } = bookmark;
  const [{ sent, refusal }, named] = await Promise.all([
    unpack(hash),
    hash ? undefined : (namedLesson() ?? namedExample(bookmark)),
    refreshList(),
  ]);
  const own = lineage || !(hash || named) ? await recall({ lineage }) : undefined;
  if (hash !== location.hash) return;

  const usual = () => (hash ? newProject("Broken link", [], {}) : (named ?? firstExample()));
  // A link that was made in this tab holds only part of the project, which is then the better thing to open.
  const next = own ? Object.assign(own, sent?.moment && { moment: sent.moment }) : (sent ?? usual());
  const isForEditing = Boolean(readScriptLink(hash) ?? readExampleLink(location.search));
  batch(() => {
    arriving.value = false;
    if (project.peek().id !== before.id) return;
    linked = next;
    viewing.value = Boolean(hash) && !own && !readScriptLink(hash);
    linkRefusal.value = own ? undefined : refusal;
    if (next === sent) playing.value = opensPlaying;
    switchTo(next);
    if (isForEditing) uncollapseEditor();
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
  const rest = open === linked && open.example ? location.search : withoutExampleLink(location.search);
  const search = withLessonLink(rest, hash ? undefined : open.lesson);
  // Browsers ration these calls.
  if (search + hash !== location.search + location.hash || JSON.stringify(bookmark) !== JSON.stringify(history.state)) {
    history.replaceState(bookmark, "", location.pathname + search + hash);
  }
});

// This comes with a change of the fragment too.
addEventListener("popstate", arrive);
arrive();
