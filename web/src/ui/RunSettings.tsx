import type { Entry } from "../engine/engine";
import { baseName } from "../state/files";
import { jumpTo } from "../state/jump";
import { changeSetup } from "../state/project";
import { build, game, games, setup } from "../state/session";
import { Select } from "./controls";

export function RunSettings() {
  return (
    <section class="run-settings" aria-label="Run settings">
      <Select label="Game" class="game" value={setup.value?.game} onChange={(id) => changeSetup({ game: id })}>
        {games.value.map(({ id, title }) => (
          <option key={id} value={id} title={title}>
            {id.toUpperCase()}
          </option>
        ))}
      </Select>
      <EntrySelect />
      <DifficultyPicker />
      <NumberSetting label="Rank" name="rank" />
      <NumberSetting label="Seed" name="seed" />
    </section>
  );
}

function EntrySelect() {
  const entries = build.value?.entries ?? [];

  function choose(id: string) {
    changeSetup({ entry: id });
    const entry = entries.find((entry) => entry.id === id);
    if (entry?.span) jumpTo({ file: entry.file, offset: entry.span.from, focus: false });
  }

  const bySub = Map.groupBy(entries, ({ sub }) => sub);
  const describe = ({ sub, file, kind, spell }: Entry) =>
    [sub, bySub.get(sub)?.length !== 1 && baseName(file), kind === "attack" && spell].filter(Boolean).join(" · ");

  const group = (label: string, members: Entry[]) =>
    members.length > 0 && (
      <optgroup label={label}>
        {members.map((entry) => (
          <option key={entry.id} value={entry.id}>
            {describe(entry)}
          </option>
        ))}
      </optgroup>
    );

  const ofKind = (kind: Entry["kind"]) => entries.filter((entry) => entry.kind === kind);
  return (
    <Select label="Start at" class="entry" value={setup.value?.entry} onChange={choose}>
      {group("Stage and bosses", ofKind("start"))}
      {group("Attacks", ofKind("attack"))}
      {group("Other subs", ofKind("other"))}
    </Select>
  );
}

function DifficultyPicker() {
  return (
    <div class="segmented" role="radiogroup" aria-label="Difficulty">
      {game.value?.difficulties.map(({ id, name, letter }) => (
        <span key={id}>
          <input
            type="radio"
            name="difficulty"
            aria-label={name}
            title={name}
            checked={id === setup.value?.difficulty}
            onChange={() => changeSetup({ difficulty: id })}
          />
          <span aria-hidden="true">{letter}</span>
        </span>
      ))}
    </div>
  );
}

function NumberSetting({ label, name }: { label: string; name: "rank" | "seed" }) {
  const [min, max] = game.value?.[name] ?? [];
  const inForce = setup.value?.[name];
  return (
    <label class={`labelled ${name}`}>
      <span class="label">{label}</span>
      <input
        type="number"
        required
        min={min}
        max={max}
        ref={(input) => {
          // What is being typed is left alone; otherwise the box shows the value in force.
          if (input && input !== document.activeElement) input.value = String(inForce ?? "");
        }}
        onInput={({ currentTarget: input }) => input.validity.valid && changeSetup({ [name]: input.valueAsNumber })}
        onBlur={({ currentTarget: input }) => {
          input.value = String(inForce ?? "");
        }}
      />
    </label>
  );
}
