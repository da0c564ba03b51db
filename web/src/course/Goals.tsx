import { ArrowRight, Circle, CircleCheck, Ghost, Lightbulb, RotateCcw } from "lucide-preact";
import { visitLesson } from "../state/address";
import { askForHint } from "./LessonText";
import { lesson, lessons } from "./lessons";
import { replaceScript } from "./script";
import { areAllMet, goals, isChecking, showsGhost } from "./task";

export function Goals() {
  const open = lesson.value;
  if (!open) return null;
  const all = goals.value;
  const isSolved = areAllMet(all);
  const next = lessons[open.number];

  function toggleGhost() {
    showsGhost.value = !showsGhost.value;
  }

  return (
    <section class="goals" aria-label="Goals" data-solved={isSolved}>
      <div class="goals-bar">
        <h2>Goals</h2>
        <button type="button" class="button" onClick={askForHint}>
          <Lightbulb /> Hint
        </button>
        <button
          type="button"
          class="button"
          title="Outline the solution on the field"
          aria-pressed={showsGhost.value}
          onClick={toggleGhost}
        >
          <Ghost /> Ghost
        </button>
        <button
          type="button"
          class="button"
          onClick={() => replaceScript(open, open.start, "The script is back as it began.")}
        >
          <RotateCcw /> Start over
        </button>
      </div>
      <ul>
        {all.map(({ label, isMet = false }) => (
          <li key={label} data-met={isMet}>
            {isMet ? <CircleCheck role="img" aria-label="Met:" /> : <Circle role="img" aria-label="To do:" />}
            {label}
          </li>
        ))}
      </ul>
      <div class="verdict" aria-busy={isChecking.value}>
        <p role="status">
          {isSolved
            ? `Solved.${next ? "" : " That was the last lesson."}`
            : all.find(({ shortfall }) => shortfall)?.shortfall}
        </p>
        {isSolved && next && (
          <button type="button" class="button filled" onClick={() => visitLesson(next.name)}>
            Next lesson <ArrowRight />
          </button>
        )}
        {isSolved && !next && (
          <a class="button filled" href="gallery.html">
            Gallery <ArrowRight />
          </a>
        )}
      </div>
    </section>
  );
}
