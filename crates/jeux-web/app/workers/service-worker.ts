// Caches every file of one version of the site, so that it works offline.
//
// A new version waits until no tab shows the old one, and only then removes the old files.

declare const self: ServiceWorkerGlobalScope;

/** The site's version and the names of its files. `bundle.js` fills them in. */
declare const SITE: { version: string; files: string[] };

/** How long a poor network gets to deliver a newer page, before the cached one is shown. */
const NETWORK_TIMEOUT_MS = 2500;

// Several copies of the site may share a host, each in its own folder.
const CACHE_PREFIX = `jeux ${self.registration.scope} `;
const CACHE_NAME = CACHE_PREFIX + SITE.version;

async function cacheAllFiles(): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  await cache.addAll([new Request("index.html", { cache: "no-cache" }), ...SITE.files]);
}

async function deleteOlderCaches(): Promise<void> {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The page's name has no hash, so the network may have a newer one. */
async function networkFirst(request: Request): Promise<Response> {
  const fetched = fetch(request);
  const timeout = new Promise<null>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, null));
  const fresh = await Promise.race([fetched.catch(() => null), timeout]);
  if (fresh?.ok) return fresh;

  const cached = await caches.match("index.html", { cacheName: CACHE_NAME });
  // A response that came through a redirection cannot answer a navigation, but a copy of it can.
  return cached ? new Response(cached.body, cached) : fetched;
}

async function cacheFirst(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

function isIndexPage(request: Request): boolean {
  const folder = new URL(self.registration.scope).pathname;
  const name = new URL(request.url).pathname.slice(folder.length);
  return name === "" || name === "index.html";
}

self.addEventListener("install", (event) => event.waitUntil(cacheAllFiles()));
self.addEventListener("activate", (event) => event.waitUntil(deleteOlderCaches()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode !== "navigate") event.respondWith(cacheFirst(request));
  else if (isIndexPage(request)) event.respondWith(networkFirst(request));
});

export {};
