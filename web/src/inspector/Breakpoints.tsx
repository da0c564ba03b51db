import { X } from "lucide-preact";
import {
  breakpoints,
  changeBreakpoint,
  problemOf,
  showLine,
  toggleBreakpoint,
  type UserBreakpoint,
} from "../state/debug";
import { IconButton } from "../ui/controls";
import { withoutBackticks } from "../ui/Prose";
import { lineName } from "./Place";
import { Section } from "./parts";

export function Breakpoints() {
  if (breakpoints.value.length === 0) return null;
  return (
    <Section label="Breakpoints">
      <ul class="breakpoints">
        {breakpoints.value.map((breakpoint) => (
          <Row key={breakpoint.id} breakpoint={breakpoint} />
        ))}
      </ul>
    </Section>
  );
}

function Row({ breakpoint }: { breakpoint: UserBreakpoint }) {
  const { id, file, line, condition, enabled } = breakpoint;
  const [name, problem] = [lineName(file, line), problemOf(breakpoint)];
  return (
    <li>
      <input
        type="checkbox"
        aria-label={`Stop at ${name}`}
        checked={enabled}
        onChange={() => changeBreakpoint(id, { enabled: !enabled })}
      />
      <button type="button" onClick={() => showLine(breakpoint)}>
        {name}
      </button>
      <input
        type="text"
        class="text-box"
        aria-label={`Condition at ${name}`}
        aria-invalid={Boolean(problem)}
        placeholder="only if…"
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        value={condition}
        onInput={(event) => changeBreakpoint(id, { condition: event.currentTarget.value })}
      />
      <IconButton icon={X} label={`Remove breakpoint at ${name}`} onClick={() => toggleBreakpoint(breakpoint)} />
      {problem && <p role="alert">{withoutBackticks(problem)}</p>}
    </li>
  );
}
