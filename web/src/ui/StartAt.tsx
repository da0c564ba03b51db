import type { Entry } from "../engine/engine";
import { byStage, startAt } from "../state/entries";
import { baseName } from "../state/files";
import { build, setup } from "../state/session";
import { Select } from "./controls";

/** Each stage with its bosses and attacks in the order of play, then every other sub. */
export function StartAt() {
  const entries = build.value?.entries ?? [];
  const stages = byStage(entries.filter(({ kind }) => kind !== "other"));
  const others = Map.groupBy(
    entries.filter(({ kind }) => kind === "other"),
    ({ file }) => file,
  );

  function choose(id: string) {
    const entry = entries.find((entry) => entry.id === id);
    if (entry) startAt(entry);
  }

  const group = (key: string, label: string, members: Entry[]) => (
    <optgroup key={key} label={label}>
      {members.map((entry) => (
        <option key={entry.id} value={entry.id}>
          {describe(entry)}
        </option>
      ))}
    </optgroup>
  );

  return (
    <Select label="Start at" class="entry" value={setup.value?.entry} onChange={choose}>
      {stages.map(([file, members]) => group(file, baseName(file), members))}
      {[...others].map(([file, members]) => group(`other ${file}`, `Other subs in ${baseName(file)}`, members))}
    </Select>
  );
}

function describe({ sub, kind, spell, restriction }: Entry) {
  const name = kind !== "stage" && spell ? `${spell} · ${sub}` : sub;
  return restriction ? `${name} (${restriction})` : name;
}
