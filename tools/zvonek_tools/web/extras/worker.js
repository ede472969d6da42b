// The service worker. It caches one version of the page for offline use, and each further board once it is played.
// The export puts EDITION in front of this file.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const family = `zvonek ${scope} `; // Other sites, and other copies of this one, may share the origin.
const cacheName = family + EDITION.version;

async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll(EDITION.files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const [url] = request.url.split(/[?#]/);
  const kept = await caches.match(url === scope ? "index.html" : url, { cacheName });
  // Some hosts redirect index.html to its folder, and a browser refuses such an answer to a navigation.
  if (kept) return new Response(kept.body, kept);
  const fetched = await fetch(request);
  if (fetched.ok && EDITION.whenUsed.includes(url.slice(scope.length))) {
    await (await caches.open(cacheName)).put(url, fetched.clone()).catch(console.warn);
  }
  return fetched;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
