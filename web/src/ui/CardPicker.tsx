import { X } from "lucide-preact";
import { byStage, offersCardsOf, startAt } from "../state/entries";
import { baseName } from "../state/files";
import { project } from "../state/project";
import { build } from "../state/session";
import { IconButton } from "./controls";

/** Offers the spell cards of what has just been opened, so that one click plays any of them. */
export function CardPicker() {
  const cards = build.value?.entries.filter(({ kind, spell }) => kind !== "stage" && spell) ?? [];
  const hasOtherChoice = cards.some(({ id }) => id !== build.value?.setup.entry);
  if (offersCardsOf.value !== project.value.id || !hasOtherChoice) return null;

  const stages = byStage(cards);
  const dismiss = () => {
    offersCardsOf.value = undefined;
  };
  return (
    <section class="popover card-picker" aria-label="Spell cards">
      <h2>
        Spell cards
        <IconButton icon={X} label="Close the spell cards" onClick={dismiss} />
      </h2>
      <div>
        {stages.map(([file, members]) => (
          <div key={file}>
            {stages.length > 1 && <h3>{baseName(file)}</h3>}
            {members.map((card) => (
              <button key={card.id} type="button" onClick={() => startAt(card)}>
                {card.spell} {card.restriction && <small>{card.restriction}</small>}
              </button>
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}
