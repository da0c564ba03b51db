import { Hand, Orbit, Sword } from "lucide-preact";
import type { FidchellView, Phase } from "../../../generated/relatives";
import { withCommas } from "../../ui/numbers";
import { ActStrip } from "./fidchell/ActStrip";
import { Arena } from "./fidchell/Arena";
import "./fidchell/fidchell.css";
import { Meter } from "./meter";
import type { ViewProps } from "./view";

const PHASES: Phase[] = ["normal", "super", "epitaph"];

export default function Fidchell(props: ViewProps<FidchellView>) {
  return (
    <div class="fidchell" data-phase={props.view.phase}>
      <Vitals view={props.view} />
      <Arena {...props} />
      <ActStrip act={props.view.act} />
      <Orders {...props} />
    </div>
  );
}

function Vitals({ view: { phase, boss } }: { view: FidchellView }) {
  return (
    <div class="fidchell-vitals">
      <ol aria-label="Table">
        {PHASES.map((name) => (
          <li key={name} aria-current={name === phase}>
            {name}
          </li>
        ))}
      </ol>
      <div class="hp">
        <span>{`HP ${withCommas(boss.hp)}`}</span>
        <Meter label="Fidchell's HP" value={boss.hp} max={boss.maxHp} />
      </div>
      <div class="gauge">
        <span>{`Gauge ${boss.gauge}%`}</span>
        <Meter label="Gauge" value={boss.gauge} max={100} />
      </div>
    </div>
  );
}

function Orders({ view: { boss, party, fullHp }, send }: ViewProps<FidchellView>) {
  const isDead = boss.hp === 0;
  return (
    <div class="fidchell-orders">
      <div>
        <button
          type="button"
          class="button outlined"
          title="1,000 damage, and a quarter of the gauge. At half the gauge, the super table begins."
          disabled={isDead}
          onClick={() => send("hit 1000, 25")}
        >
          <Sword /> Hit
        </button>
        <button
          type="button"
          class="button outlined"
          title="Begins the epitaph table"
          disabled={!boss.canBeDrained}
          onClick={() => send("drain")}
        >
          <Hand /> Drain
        </button>
        <button
          type="button"
          class="button outlined"
          title="Act 21, which no word reaches"
          disabled={isDead}
          onClick={() => send("transfer")}
        >
          <Orbit /> Transfer
        </button>
      </div>
      <div>
        {party.map(({ hp }, index) => (
          <label key={index} data-member={index + 1}>
            <span aria-hidden="true">{`${index + 1}: ${hp} HP`}</span>
            <input
              type="range"
              aria-label={`HP of member ${index + 1}`}
              max={fullHp}
              value={hp}
              onInput={(event) => send(`hp ${index + 1}, ${event.currentTarget.value}`)}
            />
          </label>
        ))}
      </div>
    </div>
  );
}
