import { useComputed } from "@preact/signals";
import { SlidersHorizontal } from "lucide-preact";
import { changeSetup } from "../state/project";
import { engine, game, setup } from "../state/session";
import { fight } from "../state/timeline";
import { IconButton, Labelled, Select } from "./controls";
import { DifficultyPicker } from "./DifficultyPicker";
import { GameSelect } from "./GameSelect";
import { StartAt } from "./StartAt";

const DAMAGES = [0, 5, 10, 20, 50];

export function RunSettings() {
  return (
    <section class="run-settings" aria-label="Run settings">
      <GameSelect />
      <StartAt />
      <DifficultyPicker
        choices={game.value?.difficulties ?? []}
        chosen={setup.value?.difficulty}
        onChoose={(difficulty) => changeSetup({ difficulty })}
      />
      <IconButton icon={SlidersHorizontal} label="More settings" popovertarget="more-settings" />
      <div id="more-settings" class="popover dropdown more-settings" popover="auto">
        <DamageSelect />
        <CharacterSelect />
        <NumberSetting label="Rank" name="rank" />
        <NumberSetting label="Seed" name="seed" />
        <CapSelect />
      </div>
    </section>
  );
}

function DamageSelect() {
  const damage = useComputed(() => fight.value?.bossDamage ?? 0).value;
  return (
    <Select label="Boss damage" value={damage} onChange={(value) => engine.value.call("setBossDamage", Number(value))}>
      {[...new Set([...DAMAGES, damage])].map((value) => (
        <option key={value} value={value}>
          {value === 0 ? "None" : `${value} a frame`}
        </option>
      ))}
    </Select>
  );
}

function CharacterSelect() {
  const characters = game.value?.characters ?? [];
  if (characters.length < 2) return null;
  return (
    <Select
      label="Character"
      value={setup.value?.character ?? characters[0]}
      onChange={(character) => changeSetup({ character })}
    >
      {characters.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </Select>
  );
}

function CapSelect() {
  return (
    <Select
      label="Bullet cap"
      value={setup.value?.uncapped ? "lifted" : "kept"}
      onChange={(value) => changeSetup({ uncapped: value === "lifted" })}
    >
      <option value="kept">The game's</option>
      <option value="lifted">Lifted</option>
    </Select>
  );
}

function NumberSetting({ label, name }: { label: string; name: "rank" | "seed" }) {
  const [min, max] = game.value?.[name] ?? [];
  const inForce = setup.value?.[name];
  return (
    <Labelled label={label}>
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
    </Labelled>
  );
}
