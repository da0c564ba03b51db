import { Search } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ReferencePart } from "../../generated/guide";
import { Page } from "../site/Page";
import { Select } from "../ui/controls";
import { contents } from "./contents";
import { GroupLinks, Part } from "./Part";
import { arrival, changeGame, destination, linkTo, search, searchFor } from "./place";
import { Results } from "./Results";

export function Reference() {
  const { game, games, evidence, parts } = contents.value;
  const query = search.value.trim();
  const { target } = arrival.value;
  const found = destination.value;
  const part = found?.part ?? (parts[0] as ReferencePart);
  const name = game.id.toUpperCase();

  useLayoutEffect(() => {
    document.title = `${found?.entry?.title ?? part.title} · ${name} reference · eclplay`;
    const element = found && found.anchor !== part.anchor && document.getElementById(found.anchor);
    if (!element) return scrollTo(0, 0);
    element.scrollIntoView();
    element.querySelector("summary")?.focus({ preventScroll: true });
  }, [arrival.value]);

  return (
    <Page current="reference" previews>
      <div class="reference">
        <search class="finder" style={{ "--game": `"${name}"` }}>
          <Select label="Game" value={game.id} onChange={changeGame}>
            {games.map(({ id, title }) => (
              <option key={id} value={id}>
                {id.toUpperCase()} · {title}
              </option>
            ))}
          </Select>
          <SearchBox />
        </search>
        <Contents parts={parts} current={query ? undefined : part} />
        <main>
          <h1>
            <span>{name} reference</span> {query ? "Search" : part.title}
          </h1>
          {target && !found && !query && (
            <p class="missing" role="status">
              {name} has no entry <code>{target}</code>.
            </p>
          )}
          {query ? <Results query={query} /> : <Part key={game.id + part.anchor} part={part} />}
          <footer>
            <p>
              <strong>{game.title}.</strong> {evidence}. Nothing here has been compared with the retail game.
            </p>
            <p>
              “The wiki” is the ECL pages of the Touhou Wiki, and “Priw8's tables” are the instruction tables of
              priw8.github.io.
            </p>
          </footer>
        </main>
      </div>
    </Page>
  );
}

function SearchBox() {
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => {
    addEventListener("keydown", (event) => {
      if (event.key !== "/" || event.target === input.current) return;
      event.preventDefault();
      input.current?.select();
    });
  }, []);

  return (
    <span class="labelled search-box">
      <Search />
      <input
        ref={input}
        type="search"
        aria-label="Search"
        aria-keyshortcuts="/"
        placeholder="Name or number"
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        value={search}
        onInput={(event) => searchFor(event.currentTarget.value)}
      />
      <kbd>/</kbd>
    </span>
  );
}

function Contents({ parts, current }: { parts: ReferencePart[]; current?: ReferencePart }) {
  const nav = useRef<HTMLElement>(null);

  // On a phone the parts are a row that scrolls sideways.
  useEffect(() => {
    const [row, link] = [nav.current, nav.current?.querySelector<HTMLElement>("[aria-current]")];
    if (row && link) row.scrollLeft = link.offsetLeft - (row.clientWidth - link.clientWidth) / 2;
  }, [current]);

  return (
    <nav ref={nav} class="contents" aria-label="Contents">
      <ul>
        {parts.map((part) => (
          <li key={part.anchor}>
            <a href={linkTo(part.anchor)} aria-current={part === current ? "page" : undefined}>
              {part.title}
            </a>
            {part === current && <GroupLinks part={part} />}
          </li>
        ))}
      </ul>
    </nav>
  );
}
