// Browsers offer service workers only over HTTPS and on loopback. Without one, the page just needs its server.
addEventListener("load", () => navigator.serviceWorker?.register("worker.js").catch(console.warn));
