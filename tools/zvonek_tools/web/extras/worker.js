// The service worker. It keeps one export of the front page for offline use, with each board that has been played.
// The export puts EDITION in front of this file.
//
// A page comes from the server whenever that answers, so a visitor never gets parts of two exports.

const PATIENCE_MS = 4000; // A server that takes longer than this to send the front page counts as unreachable.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const family = `zvonek ${scope} `; // Other sites, and other copies of this one, may share the origin.
const cacheName = family + EDITION.version;
const bundlesByBoard = new Map(EDITION.bundlesByBoard);
/** The ids of the pages that came from the cache, and so must take all their files from it. */
const offlinePages = new Set();

/** The cache entry that says that a board has been played. @param {string} board */
const markOf = (board) => `played/${encodeURIComponent(board)}`;

/** @param {string} board */
async function keepBoard(board) {
  const cache = await caches.open(cacheName);
  await cache.put(markOf(board), new Response());
  for (const url of bundlesByBoard.get(board) ?? []) if (!(await cache.match(url))) await cache.add(url);
}

async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll(EDITION.files.map((file) => new Request(file, { cache: "no-cache" })));
  for (const board of bundlesByBoard.keys()) if (await caches.match(markOf(board))) await keepBoard(board);
  await worker.skipWaiting();
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function answer({ request, clientId, resultingClientId }) {
  const [url] = request.url.split(/[?#]/);
  const kept = await caches.match(url === scope ? "index.html" : url, { cacheName });
  // The browser's own cache is checked with the server too, since a host may let it keep a file for minutes.
  const fetchAnew = () => fetch(new Request(request, { cache: "no-cache" }));
  if (!kept) return fetchAnew();
  // Some hosts redirect index.html to its folder, and a browser refuses such an answer to a navigation.
  const copy = new Response(kept.body, kept);
  if (request.mode !== "navigate") {
    const isNamedByItsHash = url.startsWith(`${scope}bundles/`);
    return isNamedByItsHash || offlinePages.has(clientId) ? copy : fetchAnew().catch(() => copy);
  }
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fetched = await Promise.race([fetchAnew().catch(() => null), tooLate]);
  if (fetched instanceof Response && fetched.status < 500) return fetched;
  offlinePages.add(resultingClientId);
  return copy;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keepBoard(event.data).catch(console.warn)));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));
