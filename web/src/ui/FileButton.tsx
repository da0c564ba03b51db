import { FolderOpen, Plus } from "lucide-preact";

export interface FileButtonProps {
  /** It adds to what is open, and is only an icon. */
  adds?: boolean;
  onPick: (files: File[]) => void;
  multiple?: boolean;
  onClick?: (click: Event) => void;
}

export function FileButton({ adds, onPick, ...rest }: FileButtonProps) {
  const label = adds ? "Add files" : "Open";

  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    onPick([...(input.files ?? [])]);
    // Otherwise picking the same file again would raise no event.
    input.value = "";
  }

  return (
    <span class={`button file-picker ${adds ? "icon-only" : "words-if-wide"}`}>
      {adds ? <Plus /> : <FolderOpen />}
      {!adds && <span aria-hidden="true">{label}</span>}
      <input type="file" aria-label={label} title={label} {...rest} onChange={onChange} />
    </span>
  );
}
