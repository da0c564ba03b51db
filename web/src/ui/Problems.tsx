import { Check, ChevronDown, CircleX, TriangleAlert } from "lucide-preact";
import type { Problem } from "../engine/engine";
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
          {all.slice(0, MOST_LISTED).map((problem, index) => (
            <Row key={index} {...problem} />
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

function Row({ severity, message, file, span }: Problem) {
  const Icon = ICONS[severity];
  return (
    <li>
      <button type="button" onClick={() => jumpTo({ file, offset: span?.from ?? 0, focus: true })}>
        <Icon class={severity} role="img" aria-label={severity} />
        <span class="message">{message}</span>
        <span class="place">{[file.split("/").at(-1), span?.line].filter(Boolean).join(":")}</span>
      </button>
    </li>
  );
}
