// A unit without its model: the game's controls, and a gauge for each piece.

import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import type { CobPort, CobScript, CobView } from "../../../generated/relatives";
import { Labelled, Select } from "../../ui/controls";
import { PieceGauge } from "./cob-gauge";
import type { ViewProps } from "./view";
import "./cob.css";

type Send = ViewProps<CobView>["send"];

const MOST_PORTS = 24;

export default function Cob({ view: { pieces, scripts, ports }, send }: ViewProps<CobView>) {
  return (
    <div class="cob">
      <div class="cob-controls">
        <Starter scripts={scripts} send={send} />
        <div class="cob-ports">
          {ports.slice(0, MOST_PORTS).map((port) => (
            <Port key={port.number} port={port} send={send} />
          ))}
          {ports.length > MOST_PORTS && <p>{`And ${ports.length - MOST_PORTS} more ports.`}</p>}
        </div>
      </div>
      <ul class="cob-pieces" aria-label="Pieces">
        {pieces.map((piece, index) => (
          <PieceGauge key={index} piece={piece} />
        ))}
      </ul>
      <p class="cob-key">
        A script holds no model, so each piece is a gauge: a dial for its angle about each axis, and a bar for its
        position along it.
      </p>
    </div>
  );
}

function Starter({ scripts, send }: { scripts: CobScript[]; send: Send }) {
  const [chosen, setChosen] = useState<string>();
  const [typed, setTyped] = useState<Map<string, string>>(new Map());
  const script = scripts.find(({ name }) => name === chosen) ?? scripts[0];
  if (!script) return <p>There is no script to start.</p>;
  const values = typed.get(script.name) ?? "";

  function start(event: Event) {
    event.preventDefault();
    send([`start ${script?.name}`, values.trim()].filter(Boolean).join(", "));
  }

  return (
    <form class="cob-starter" onSubmit={start}>
      <Select label="Script" value={script.name} onChange={setChosen}>
        {scripts.map(({ name }, index) => (
          <option key={index}>{name}</option>
        ))}
      </Select>
      <span class="labelled">
        <input
          aria-label="Arguments"
          placeholder={script.locals > 0 ? "Arguments, such as <90>, [2], 5" : "No arguments"}
          autocomplete="off"
          value={values}
          onInput={({ currentTarget }) => setTyped(new Map(typed).set(script.name, currentTarget.value))}
        />
      </span>
      <button type="submit" class="button outlined">
        <Play /> Start
      </button>
      <p>{describe(script)}</p>
    </form>
  );
}

function describe({ name, threads, returned, firstLocal }: CobScript) {
  if (threads > 0) return `${name} is running${threads > 1 ? ` in ${threads} threads` : ""}.`;
  if (returned === null || returned === undefined) return `${name} is not running.`;
  return `${name} returned ${returned}${typeof firstLocal === "number" ? `, with ${firstLocal} in its first local` : ""}.`;
}

function Port({ port: { number, name, value }, send }: { port: CobPort; send: Send }) {
  // The run goes on while the user types.
  const [draft, setDraft] = useState<string>();
  function commit() {
    if (draft?.trim()) send(`set ${number}, ${draft}`);
    setDraft(undefined);
  }
  return (
    <Labelled label={name}>
      <input
        autocomplete="off"
        value={draft ?? value}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && commit()}
        onBlur={commit}
      />
    </Labelled>
  );
}
