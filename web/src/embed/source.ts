// What an element's attributes and content say to play.

import type { Input, Settings } from "../api/types";

const WORDS = ["game", "entry", "difficulty", "character"];
const NUMBERS = ["rank", "seed"];
export const SOURCE_ATTRIBUTES = ["link", "src", "frame", ...WORDS, ...NUMBERS];

export async function inputOf(element: Element): Promise<Input> {
  const [link, src] = [element.getAttribute("link"), element.getAttribute("src")];
  if (link) return new URL(link, element.baseURI);
  if (!src) return (element.querySelector("script") ?? element).textContent;
  const addresses = src.trim().split(/\s+/);
  return Object.fromEntries(
    await Promise.all(addresses.map((address) => fetchFile(new URL(address, element.baseURI)))),
  );
}

export function settingsOf(element: Element): Settings {
  const given = [...element.attributes].filter(({ name }) => WORDS.includes(name) || NUMBERS.includes(name));
  return Object.fromEntries(given.map(({ name, value }) => [name, NUMBERS.includes(name) ? Number(value) : value]));
}

/** The playground that the link leads to, if it leads to one. */
export function playgroundOf(input: Input, element: Element) {
  const isWhole = /^https?:/.test(element.getAttribute("link") ?? "");
  return input instanceof URL && isWhole ? input.href : undefined;
}

async function fetchFile(address: URL) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return [decodeURIComponent(address.pathname), new Uint8Array(await response.arrayBuffer())];
}
