// The pieces that inspectors are made of. They hold no state of any engine.

import { ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Group } from "../engine/engine";

interface SectionProps {
  label: string;
  title?: string;
  control?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ label, title = label, control, children }: SectionProps) {
  return (
    <section aria-label={label}>
      <div class="section-title">
        <h2>{title}</h2>
        {control}
      </div>
      {children}
    </section>
  );
}

interface LineButtonProps {
  /** Such as `main, line 12`. */
  where: string;
  text: string;
  isCaller?: boolean;
  isCurrent?: boolean;
  onClick: () => void;
}

/** A line of the script, which leads to it. */
export function LineButton({ where, text, isCaller, isCurrent, onClick }: LineButtonProps) {
  return (
    <button type="button" class="place" title={text} aria-current={isCurrent} onClick={onClick}>
      <span>{`${isCaller ? "called from " : ""}${where}`}</span>
      <code>{text}</code>
    </button>
  );
}

/** An item of a list of threads. Its children are its calls. */
export function ThreadItem({ name, state, children }: { name: string; state: string; children: ComponentChildren }) {
  return (
    <li>
      <p>
        <b>{name}</b> <small>{state}</small>
      </p>
      {children}
    </li>
  );
}

/** What is folded away is not drawn, since it would be drawn again several times a second. */
export function Fold({
  title,
  startsOpen,
  children,
}: {
  title: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}) {
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = chosen ?? Boolean(startsOpen);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for the controls of a form
    <div class="fold" role="group" aria-label={title}>
      <button type="button" aria-expanded={isOpen} onClick={() => setChosen(!isOpen)}>
        <ChevronRight /> {title}
      </button>
      {isOpen && children}
    </div>
  );
}

export function Groups({ groups }: { groups: (Omit<Group, "effects"> & Partial<Group>)[] }) {
  const filled = groups.filter(({ values }) => values.length > 0);
  return filled.map(({ title, startsOpen, values, effects = [] }) => (
    <Fold key={title} title={title} startsOpen={startsOpen}>
      <dl class="values">
        {values.map(({ name, text, aside, changed }, index) => (
          <div key={index} data-wide={name.length + text.length + (aside?.length ?? 0) > 17}>
            <dt>{name}</dt>
            <dd>
              {aside && <small>{aside}</small>}
              {changed ? <mark title="Changed">{text}</mark> : text}
            </dd>
          </div>
        ))}
      </dl>
      {effects.length > 0 && (
        <ul class="effects" aria-label="Effects">
          {effects.map(({ name, progress, arguments: numbers }, index) => (
            <li key={index} data-progress={progress}>
              <b>{name}</b> <small>{progress}</small> <code>{numbers}</code>
            </li>
          ))}
        </ul>
      )}
    </Fold>
  ));
}
