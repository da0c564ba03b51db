// The small controls that every page shares.

import { ChevronDown, type LucideIcon } from "lucide-preact";
import type { ComponentChildren, ComponentProps } from "preact";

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

/** An input with its name inside its border. */
export function Labelled({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: its child is the input
    <label class="labelled">
      <span class="label">{label}</span>
      {children}
    </label>
  );
}
