// Keeps every file of one version of the site, so that it works offline.
//
// A new version waits until no tab shows the old one, and only then removes the old files.

declare const self: ServiceWorkerGlobalScope;

/** `bundle.js` fills it in. */
declare const SITE: { version: string; files: string[] };

/** The milliseconds that a poor network gets to deliver a newer page. */
const PATIENCE = 2500;

// Several copies of the site may share a host, each in its own folder.
const PREFIX = `jeux ${self.registration.scope} `;
const CACHE = PREFIX + SITE.version;

async function keepAll(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request("index.html", { cache: "no-cache" }), ...SITE.files]);
}

async function dropOlderVersions(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function page(request: Request): Promise<Response> {
  const fetched = fetch(request);
  const timeout = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE, null));
  const fresh = await Promise.race([fetched.catch(() => null), timeout]);
  if (fresh?.ok) return fresh;
  const kept = await caches.match("index.html", { cacheName: CACHE });
  // A response that came through a redirection cannot answer a navigation, but a copy of it can.
  return kept ? new Response(kept.body, kept) : fetched;
}

async function file(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = new URL(request.url).pathname.slice(
    new URL(self.registration.scope).pathname.length,
  );
  if (request.mode !== "navigate") event.respondWith(file(request));
  else if (name === "" || name === "index.html") event.respondWith(page(request));
});

export {};
