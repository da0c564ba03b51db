import { signal } from "@preact/signals";

interface Toast {
  id: number;
  message: string;
  /** Errors stay until they are dismissed. */
  isError?: boolean;
  action?: { label: string; run: () => void };
}

const LIFETIME_MS = 9000;
const MOST_SHOWN = 3;

export const toasts = signal<Toast[]>([]);
let toastsMade = 0;

export function toast(message: string, options: Pick<Toast, "isError" | "action"> = {}) {
  const id = ++toastsMade;
  const others = toasts.value.filter((other) => other.message !== message);
  toasts.value = [...others, { id, message, ...options }].slice(-MOST_SHOWN);
  if (!options.isError) setTimeout(() => dismiss(id), LIFETIME_MS);
}

/** For a part of the page that is fetched on demand. A browser does not ask for a module twice, so it takes a reload. */
export function toastMissing(part: string) {
  const action = { label: "Reload", run: () => location.reload() };
  toast(`${part} did not download. Check your connection, and reload the page.`, { isError: true, action });
}

export function dismiss(id: number) {
  toasts.value = toasts.value.filter((other) => other.id !== id);
}
