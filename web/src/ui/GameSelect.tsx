import { Info } from "lucide-preact";
import { changeSetup, project } from "../state/project";
import { game, games } from "../state/session";
import { IconButton, Select } from "./controls";

/** The game, whether it is a guess, and how much of it is simulated. */
export function GameSelect() {
  const { id, title, coverage } = game.value ?? {};
  const isGuess = id !== undefined && id === project.value.guessedGame;
  return (
    <span class="game-setting">
      <Select label="Game" class="game" value={id} onChange={(id) => changeSetup({ game: id })}>
        {games.value.map(({ id, title }) => (
          <option key={id} value={id} title={title}>
            {id.toUpperCase()}
          </option>
        ))}
      </Select>
      {isGuess ? (
        <button type="button" class="button guess" popovertarget="about-game">
          Guessed
        </button>
      ) : (
        <IconButton icon={Info} label="Coverage" popovertarget="about-game" />
      )}
      <section id="about-game" class="popover dropdown about-game" popover="auto" aria-label={title}>
        <h2>{title}</h2>
        {isGuess && <p>A compiled script does not say which game it is for. If this looks wrong, choose another.</p>}
        <dl>
          <dt>Instructions simulated</dt>
          <dd>{coverage?.simulated}</dd>
          <dt>Cosmetic, and skipped</dt>
          <dd>{coverage?.cosmetic}</dd>
          <dt>Not simulated</dt>
          <dd>{coverage?.missing.length}</dd>
        </dl>
        <p>
          <code>{coverage?.missing.join(", ")}</code>
        </p>
        <p>{coverage?.evidence}.</p>
      </section>
    </span>
  );
}
