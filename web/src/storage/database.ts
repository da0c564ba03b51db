// Projects in IndexedDB, as docs/sharing.md specifies them. Whatever is stored here must open in every later release.
//
// A save never overwrites. It adds a version under a new key, and removes only the version that it was made from, so
// one tab cannot destroy what another wrote. Nor does it wait for a read, so it completes while the page unloads.

import { type DBSchema, openDB } from "idb";
import type { Bundle } from "../engine/engine";

export interface Summary {
  /** Of this version. */
  key: string;
  /** The same through every version. */
  lineage: string;
  title: string;
  /** In milliseconds since 1970. */
  savedAt: number;
  edited: boolean;
}

export type Contents = Pick<Bundle, "files" | "setup">;
type Moment = Omit<Bundle, "title" | keyof Contents>;

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary };
  contents: { key: string; value: Contents };
  /** By lineage, and overwritten: looking at a project makes no new version of it. */
  moments: { key: string; value: Moment };
}

const STORES = ["summaries", "contents"] as const;

// Where storage is blocked, merely naming `indexedDB` throws.
const database = (async () =>
  openDB<Schema>("eclplay", 1, {
    upgrade(created) {
      for (const store of [...STORES, "moments"] as const) created.createObjectStore(store);
    },
    // A later release is waiting to upgrade it.
    blocking: (_from, _to, { target }) => (target as IDBDatabase).close(),
  }))();

export function newKey() {
  return crypto.getRandomValues(new BigUint64Array(2)).join("-");
}

/** Newest first. */
export async function listVersions() {
  return (await (await database).getAll("summaries")).sort((a, b) => b.savedAt - a.savedAt);
}

export async function readVersion({ key, lineage }: Summary) {
  const opened = await database;
  const [contents, moment = {}] = await Promise.all([opened.get("contents", key), opened.get("moments", lineage)]);
  return contents && { contents, moment };
}

export async function putMoment(lineage: string, moment: Moment) {
  const transaction = (await database).transaction("moments", "readwrite");
  const requests = [transaction.done, transaction.store.put(moment, lineage)];
  transaction.commit();
  await Promise.all(requests);
}

/** Answers whether the `previous` version was still there. */
export async function addVersion(summary: Summary, contents: Contents, previous = "") {
  const transaction = (await database).transaction(STORES, "readwrite");
  const [summaries, bodies] = [transaction.objectStore("summaries"), transaction.objectStore("contents")];
  const requests: Promise<unknown>[] = [transaction.done, summaries.count(previous)];
  try {
    requests.push(bodies.add(contents, summary.key), summaries.add(summary, summary.key));
    requests.push(bodies.delete(previous), summaries.delete(previous));
    transaction.commit();
  } catch (error) {
    requests.unshift(Promise.reject(error));
    transaction.abort();
  }
  const [, count] = await Promise.all(requests);
  return count === 1;
}

export async function retitleVersion(key: string, title: string) {
  const { store, done } = (await database).transaction("summaries", "readwrite");
  await Promise.all([done, store.get(key).then((summary) => summary && store.put({ ...summary, title }, key))]);
}

export async function removeVersion({ key, lineage }: Summary) {
  const transaction = (await database).transaction([...STORES, "moments"] as const, "readwrite");
  const requests = STORES.map((store) => transaction.objectStore(store).delete(key));
  await Promise.all([transaction.done, transaction.objectStore("moments").delete(lineage), ...requests]);
}
