import type { LineReport } from "../engine/engine";
import { breakpointAt, cursor, go, toggleBreakpoint } from "../state/debug";
import { withoutBackticks } from "../ui/Prose";
import { Place } from "./Place";
import { Fold, Section } from "./parts";

/** Within its list only, as `scrollIntoView` would move the page too. */
function bringIntoView(row: HTMLElement | null) {
  if (row) requestAnimationFrame(() => row.parentElement?.scrollTo({ top: row.offsetTop - row.offsetHeight }));
}

/** What the line under the cursor does over the whole run, and what it compiled to. */
export function LineSection({ line }: { line?: LineReport }) {
  const at = cursor.value;
  if (!line || !at)
    return <p class="hint">Put the cursor on a line of code to see when it runs, or why it never does.</p>;

  const { account, neverRuns, instructions } = line;
  return (
    <Section label="Line" title={`Line ${line.line}`}>
      <p data-suspect={account?.isSuspect}>{withoutBackticks(account?.text ?? "Counting…")}</p>
      {account?.cause && <Place at={account.cause} />}
      <div class="actions">
        <button type="button" class="button outlined" disabled={neverRuns} onClick={() => go("toCursor")}>
          Run to this line
        </button>
        <button type="button" class="button outlined" title="F9" onClick={() => toggleBreakpoint(at)}>
          {breakpointAt(at) ? "Remove breakpoint" : "Add breakpoint"}
        </button>
      </div>
      <Fold title="Instructions" startsOpen={instructions.slice(1).some(({ isNext }) => isNext)}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <ul class="instructions" tabIndex={0} aria-label="Instructions">
          {instructions.map(({ text, time, bytes, isNext, isSkipped }, index) => (
            <li
              key={`${index}${isNext}`}
              ref={isNext ? bringIntoView : null}
              aria-current={isNext}
              data-skipped={isSkipped}
            >
              <code>{text}</code>
              <small>{isSkipped ? "not on this difficulty" : time !== 0 && `time ${time}`}</small>
              <samp>{bytes}</samp>
            </li>
          ))}
        </ul>
      </Fold>
    </Section>
  );
}
