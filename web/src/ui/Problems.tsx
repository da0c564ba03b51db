import { Check, ChevronDown, CircleX, TriangleAlert } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Problem } from "../engine/engine";
import { baseName } from "../state/files";
import { jumpTo } from "../state/jump";
import { build, problems } from "../state/session";

const ICONS = { error: CircleX, warning: TriangleAlert };
const MOST_LISTED = 200;

export function Problems() {
  const all = problems.value;
  if (all.length === 0) {
    return (
      <section class="problems" aria-label="Problems">
        <p class="problems-summary">
          {build.value && (
            <>
              <Check /> No problems
            </>
          )}
        </p>
      </section>
    );
  }

  return (
    <section class="problems" aria-label="Problems">
      <details open>
        <summary class="problems-summary">
          <Count severity="error" />
          <Count severity="warning" />
          <ChevronDown class="fold" />
        </summary>
        <ul>
          {[...Map.groupBy(all, ({ message }) => message)].slice(0, MOST_LISTED).map(([message, alike]) => (
            <Row key={message} alike={alike} />
          ))}
        </ul>
      </details>
    </section>
  );
}

function Count({ severity }: Pick<Problem, "severity">) {
  const count = problems.value.filter((problem) => problem.severity === severity).length;
  const Icon = ICONS[severity];
  if (count === 0) return null;
  return (
    <span>
      <Icon class={severity} /> {`${count} ${severity}${count === 1 ? "" : "s"}`}
    </span>
  );
}

/** One message and every place that has it. Each click goes to the next of them. */
function Row({ alike }: { alike: Problem[] }) {
  const [clicks, setClicks] = useState(0);
  const placeAfter = (clicks: number) => alike[clicks % alike.length] as Problem;
  const { severity, message, file, span } = placeAfter(Math.max(clicks - 1, 0));
  const Icon = ICONS[severity];

  function visit() {
    const next = placeAfter(clicks);
    jumpTo({ file: next.file, offset: next.span?.from ?? 0, focus: true });
    setClicks(clicks + 1);
  }

  return (
    <li>
      <button type="button" onClick={visit}>
        <Icon class={severity} role="img" aria-label={severity} />
        <span class="message">{message.split("`").map((part, i) => (i % 2 ? <code key={i}>{part}</code> : part))}</span>
        {alike.length > 1 && (
          <span class="repeats" title="Choose it again for the next place">{`${alike.length}×`}</span>
        )}
        <span class="place">{[baseName(file), span?.line].filter(Boolean).join(":")}</span>
      </button>
    </li>
  );
}
