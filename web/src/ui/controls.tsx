// The small controls that the panels share.

import { ChevronDown, type LucideIcon } from "lucide-preact";
import type { ComponentChildren, ComponentProps } from "preact";
import { pickWatchable } from "../state/watching";

type IconButtonProps = { icon: LucideIcon; label: string; shortcut?: string } & ComponentProps<"button">;

export function IconButton({ icon: Icon, label, shortcut, ...rest }: IconButtonProps) {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button type="button" class="button icon-only" aria-label={label} title={title} {...rest}>
      <Icon />
    </button>
  );
}

interface SelectProps {
  label: string;
  value: string | number | undefined;
  onChange: (value: string) => void;
  class?: string;
  children: ComponentChildren;
}

export function Select({ label, value, onChange, class: className = "", children }: SelectProps) {
  return (
    <span class={`labelled select ${className}`}>
      <span class="label" aria-hidden="true">
        {label}
      </span>
      <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {children}
      </select>
      <ChevronDown />
    </span>
  );
}

interface FilePickerProps {
  label: string;
  onPick: (files: File[]) => void;
  id?: string;
  class?: string;
  children: ComponentChildren;
}

export function FilePicker({ label, onPick, id, class: className = "", children }: FilePickerProps) {
  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    onPick([...(input.files ?? [])]);
    // Otherwise picking the same file again would raise no event.
    input.value = "";
  }
  return (
    <span class={`button file-picker ${className}`}>
      {children}
      <input
        type="file"
        multiple
        id={id}
        aria-label={label}
        title={label}
        onClick={(click) => pickWatchable(click, onPick)}
        onChange={onChange}
      />
    </span>
  );
}
