// The pieces that the inspector's sections share.

import { ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Group, Location } from "../engine/engine";
import { showLine } from "../state/debug";
import { baseName } from "../state/files";
import { activeFile } from "../state/session";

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

/** The file is named only when it is not the one on show. */
export function lineName(file: string, line: number) {
  return file === activeFile.value?.name ? `line ${line}` : `${baseName(file)}:${line}`;
}

interface PlaceProps {
  at: Location;
  isCaller?: boolean;
  isCurrent?: boolean;
  onClick?: () => void;
}

/** A line of the script, which leads to it. */
export function Place({ at, isCaller, isCurrent, onClick }: PlaceProps) {
  function open() {
    onClick?.();
    showLine(at);
  }
  return (
    <button type="button" class="place" title={at.text} aria-current={isCurrent} onClick={open}>
      <span>{`${isCaller ? "called from " : ""}${at.sub}, ${lineName(at.file, at.line)}`}</span>
      <code>{at.text}</code>
    </button>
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

export function Groups({ groups }: { groups: Group[] }) {
  return groups.map(({ title, startsOpen, values, effects }) => (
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
