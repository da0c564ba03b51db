import { X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { Entry } from "../engine/engine";
import { byStage, offersCardsOf, startAt } from "../state/entries";
import { baseName } from "../state/files";
import { opensPlaying } from "../state/preferences";
import { project } from "../state/project";
import { build, playing } from "../state/session";
import { IconButton } from "./controls";

/** Offers the spell cards of what has just been opened, so that one click plays any of them. */
export function CardPicker() {
  const cards = build.value?.entries.filter(({ kind, spell }) => kind !== "stage" && spell) ?? [];
  const hasOtherChoice = cards.some(({ id }) => id !== build.value?.setup.entry);
  if (offersCardsOf.value !== project.value.id || !hasOtherChoice) return null;
  return <Offer key={project.value.id} cards={cards} />;
}

function dismiss() {
  offersCardsOf.value = undefined;
}

function play(card: Entry) {
  startAt(card);
  playing.value ||= opensPlaying;
}

function Offer({ cards }: { cards: Entry[] }) {
  const sheet = useRef<HTMLElement>(null);
  useEffect(() => {
    // An edit can bring the first card, and the typing must go on.
    if (!document.activeElement?.closest(".code-panel")) sheet.current?.focus({ preventScroll: true });
  }, []);

  const stages = byStage(cards);
  const sharesName = (card: Entry, others: Entry[]) => others.some((it) => it !== card && it.spell === card.spell);
  return (
    <section
      ref={sheet}
      class="popover card-picker"
      aria-label="Spell cards"
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && dismiss()}
    >
      <h2>
        Spell cards
        <IconButton icon={X} label="Close the spell cards" onClick={dismiss} />
      </h2>
      <div>
        {stages.map(([file, members]) => (
          <div key={file}>
            {stages.length > 1 && <h3>{baseName(file)}</h3>}
            {members.map((card) => (
              <button key={card.id} type="button" onClick={() => play(card)}>
                {card.spell} {sharesName(card, members) && <small>{card.sub} </small>}
                {card.restriction && <small>{card.restriction}</small>}
              </button>
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}
