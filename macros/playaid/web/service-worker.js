// Answers from the site's offline copy, which offline-copy.js makes. It changes nothing itself.

const worker = /** @type {any} */ (self);
const root = new URL(worker.registration.scope);

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(worker.clients.claim()),
);
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const url = new URL(event.request.url);
  const ours = event.request.method === "GET" && url.href.startsWith(root.href);
  if (ours && !url.searchParams.has("fresh")) event.respondWith(answer(event.request, url));
});

/**
 * @param {Request} request
 * @param {URL} url
 */
async function answer(request, url) {
  const cacheName = `playaid:${root.pathname}`;
  const list = await caches.match(`${root}?kept`, { cacheName });
  const files = (await list?.json())?.files ?? {};
  /** @param {string} path */
  const kept = (path) =>
    Object.hasOwn(files, path) && caches.match(`${root}?file=${files[path][0]}`, { cacheName });

  const path = decodeURIComponent(url.pathname.slice(root.pathname.length));
  if (`${path}/index.html` in files) return Response.redirect(`${url.pathname}/${url.search}`);
  const file = await kept(url.pathname.endsWith("/") ? `${path}index.html` : path);
  if (file) return file;
  return fetch(request).catch(async () => {
    const missing = request.mode === "navigate" && (await kept("404.html"));
    if (!missing) return Response.error();
    return new Response(missing.body, { status: 404, headers: missing.headers });
  });
}
