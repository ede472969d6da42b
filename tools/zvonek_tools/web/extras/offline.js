// Starts the service worker, and tells it which board to keep for offline use.

import { namedBoard } from "./boards.js";
import { siteIndex } from "./bundles.js";

/** @param {ServiceWorkerContainer} workers */
async function keepOffline(workers) {
  await workers.register("worker.js");
  const { boards } = await siteIndex();
  const board = namedBoard(boards) ?? boards[0];
  const tell = async () => (await workers.ready).active?.postMessage(board.name);
  workers.addEventListener("controllerchange", tell); // A new export's worker may take over while the page is open.
  await tell();
}

// Browsers offer service workers only over HTTPS and on loopback. Without one, the page just needs its server.
addEventListener("load", () => navigator.serviceWorker && keepOffline(navigator.serviceWorker).catch(console.warn));
