import { useSignal } from "@preact/signals";
import { Check, Copy } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { IconButton, Labelled } from "../ui/controls";
import { useCopying } from "../ui/copying";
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
  const { copied, copy } = useCopying();
  return (
    <div class="snippet">
      <Labelled label={label}>
        <input readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      </Labelled>
      <IconButton
        icon={copied.value ? Check : Copy}
        label={copied.value ? "Copied" : `Copy the ${label.toLowerCase()}`}
        onClick={() => copy(text)}
        onBlur={() => (copied.value = false)}
      />
    </div>
  );
}
