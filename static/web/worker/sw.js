// The service worker keeps one whole version of the site, and answers from it without the network.
// A new version is installed only if every file arrives with the right hash. It then waits until the page asks for it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `ferjekoen ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;

/** @param {[string, string]} file */
async function download([path, integrity]) {
  // On a first visit the page has just fetched most files, so the browser's own cache is asked first.
  const response = await fetch(path, { integrity, cache: "force-cache" }).catch(() =>
    fetch(path, { integrity, cache: "reload" }),
  );
  if (path.endsWith("/game.bin")) {
    // Kept unpacked, which spares every start the work.
    const unpacked = new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
    return { path, response: new Response(await unpacked.blob(), { headers: { Unpacked: "yes" } }) };
  }
  // A copy, since a page can't be opened from a response that was redirected.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return { path, response: new Response(await response.blob(), { headers }) };
}

async function install() {
  const files = await Promise.all(Object.entries(RELEASE.files).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  const path = url.origin + url.pathname + (url.pathname.endsWith("/") ? "index.html" : "");
  const kept = await caches.match(path, { cacheName: CACHE }).catch(() => undefined);
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(worker.registration.scope)) event.respondWith(answer(event.request));
});
