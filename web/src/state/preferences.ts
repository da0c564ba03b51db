import { computed, effect, signal } from "@preact/signals";

/** A signal that is remembered between visits, where the browser allows storage. */
export function remembered<T>(key: string, initial: T) {
  const storageKey = `eclplay.${key}`;
  const value = signal(initial);
  try {
    value.value = JSON.parse(localStorage.getItem(storageKey) ?? "null") ?? initial;
    value.subscribe((now) => localStorage.setItem(storageKey, JSON.stringify(now)));
  } catch {
    // Without storage, a preference lasts for the visit.
  }
  return value;
}

const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(darkQuery.matches);
darkQuery.addEventListener("change", ({ matches }) => {
  systemIsDark.value = matches;
});

const chosenDark = remembered<boolean | null>("dark", null);
export const isDark = computed(() => chosenDark.value ?? systemIsDark.value);

export function toggleTheme() {
  const dark = !isDark.value;
  chosenDark.value = dark === systemIsDark.value ? null : dark;
}

effect(() => {
  document.documentElement.style.colorScheme = isDark.value ? "dark" : "light";
});

export const opensPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
