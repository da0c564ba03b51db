import type { TargetedSubmitEvent } from "preact";
import type { BattleView } from "../../../../generated/relatives";
import { Labelled } from "../../../ui/controls";
import type { ViewProps } from "../view";

/** Stands in for whatever else in the game writes a variable, such as the IDs. */
export function SetVariable({ send }: ViewProps<BattleView>) {
  function onSubmit(event: TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    send(`set ${form.get("variable")}, ${form.get("value")}`);
  }
  return (
    <form class="battle-set" onSubmit={onSubmit}>
      <Labelled label="Variable">
        <input name="variable" placeholder="field1, var_0100" required spellcheck={false} autocapitalize="off" />
      </Labelled>
      <Labelled label="Value">
        <input name="value" required />
      </Labelled>
      <button type="submit" class="button outlined">
        Set
      </button>
    </form>
  );
}
