// Installs the service worker, and says when it has fetched a release that is newer than this page.

import { effect } from "@preact/signals";
import { build } from "./session";
import { toast } from "./toasts";

async function install(workers: ServiceWorkerContainer) {
  workers.addEventListener("controllerchange", async () => {
    const script = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
    const newest = await (await fetch("./")).text();
    if (newest.includes(script)) return;
    toast("There is a new release of eclplay.", { action: { label: "Reload", run: () => location.reload() } });
  });
  const registration = await workers.register("./service-worker.js");
  // A tab may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

// It waits for the field, so as not to compete for the network. Where it is not allowed, the page needs the network.
const stopWaiting = effect(() => {
  if (!build.value?.files.length) return;
  if (import.meta.env.PROD) (async () => install(navigator.serviceWorker))().catch(() => {});
  stopWaiting();
});
