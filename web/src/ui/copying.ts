import { useSignal } from "@preact/signals";

/** Where the browser refuses to copy, `copied` stays false, and the text is still there to be selected. */
export function useCopying() {
  const copied = useSignal(false);
  const copy = (text: string) => navigator.clipboard?.writeText(text).then(() => (copied.value = true), console.warn);
  return { copied, copy };
}
