import { useSignal } from "@preact/signals";
import { Check, Copy } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../ui/controls";
import { makeSnippets, type Snippets } from "./snippets";

export function Embeds() {
  const snippets = useSignal<Snippets>({ element: "", iframe: "" });
  useEffect(() => void makeSnippets().then((made) => (snippets.value = made)), []);

  if ("refusal" in snippets.value) return <p class="hint">There is no snippet: {snippets.value.refusal}.</p>;
  return (
    <>
      <Snippet label="Element" text={snippets.value.element} />
      <Snippet label="Iframe" text={snippets.value.iframe} />
    </>
  );
}

function Snippet({ label, text }: { label: string; text: string }) {
  const copied = useSignal(false);

  /** Where the browser refuses, the text is still there to be selected. */
  function copy() {
    navigator.clipboard?.writeText(text).then(() => (copied.value = true), console.warn);
  }

  return (
    <div class="snippet">
      <label class="labelled">
        <span class="label">{label}</span>
        <input readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <IconButton
        icon={copied.value ? Check : Copy}
        label={copied.value ? "Copied" : `Copy the ${label.toLowerCase()}`}
        onClick={copy}
        onBlur={() => (copied.value = false)}
      />
    </div>
  );
}
