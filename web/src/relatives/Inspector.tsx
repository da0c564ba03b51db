// The machine's threads, values and log. Every word about the script comes from the engine.

import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { Location, Report } from "../../generated/relatives";
import { Groups, LineButton, Section, ThreadItem } from "../inspector/parts";
import { IconButton } from "../ui/controls";
import { forgetInputs, lineToShow, report, seek, stepInstruction } from "./session";

export function Inspector() {
  const { state, stop, groups = [] } = report.value ?? {};
  return (
    <section class="inspector" aria-label="Inspector">
      <header>
        <div class="steps">
          <span>One instruction</span>
          <IconButton
            icon={ChevronLeft}
            label="Previous instruction"
            shortcut="F7"
            onClick={() => stepInstruction("back")}
          />
          <IconButton
            icon={ChevronRight}
            label="Next instruction"
            shortcut="F10"
            onClick={() => stepInstruction("forward")}
          />
        </div>
        <div class="stop" role="status">
          {state && <p>{state}</p>}
          {stop && <Place at={stop} />}
        </div>
      </header>
      {report.value && <Log {...report.value} />}
      {groups.length > 0 && (
        <Section label="Values">
          <Groups groups={groups} />
        </Section>
      )}
      {report.value && <Threads {...report.value} />}
      {report.value && report.value.inputCount > 0 && <Inputs {...report.value} />}
    </section>
  );
}

function showLine(line: number | undefined) {
  lineToShow.value = line ? { line } : undefined;
}

function Place({ at: { routine, line, text }, isCaller }: { at: Location; isCaller?: boolean }) {
  const where = routine ? `${routine}, line ${line}` : `line ${line}`;
  return <LineButton {...{ where, text, isCaller }} onClick={() => showLine(line)} />;
}

function Threads({ threads, threadCount }: Report) {
  return (
    <Section label="Threads">
      {threadCount === 0 && <p class="hint">None is running.</p>}
      <ul class="threads">
        {threads.map(({ name, state, calls }, index) => (
          <ThreadItem key={index} name={name} state={state}>
            {calls.map((call, depth) => (
              <Place key={depth} at={call} isCaller={depth > 0} />
            ))}
          </ThreadItem>
        ))}
      </ul>
      {threadCount > threads.length && <p class="hint">{`And ${threadCount - threads.length} more.`}</p>}
    </Section>
  );
}

function Entry({ frame, text, hint, onClick }: { frame: number; text: string; hint: string; onClick: () => void }) {
  return (
    <li>
      <button type="button" title={hint} onClick={onClick}>
        <small>{frame}</small> <span>{text}</span>
      </button>
    </li>
  );
}

function Log({ events }: Report) {
  return (
    <Section label="Log">
      <ul class="entries log">
        {events.length === 0 && <li class="hint">Nothing has happened yet.</li>}
        {events.map(({ line, ...event }, index) => (
          <Entry key={index} {...event} hint={line ? `Show line ${line}` : ""} onClick={() => showLine(line)} />
        ))}
      </ul>
    </Section>
  );
}

function Inputs({ inputs, inputCount }: Report) {
  return (
    <Section label="Your inputs" title={`Your inputs (${inputCount})`}>
      <ul class="entries">
        {inputs.map((input, index) => (
          <Entry key={index} {...input} hint="Go to this frame" onClick={() => seek(input.frame)} />
        ))}
      </ul>
      <div class="actions">
        <button type="button" class="button outlined" onClick={forgetInputs}>
          Forget inputs
        </button>
      </div>
    </Section>
  );
}
