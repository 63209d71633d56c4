// The site's offline copy. Each file is stored under its hash, and one list says which file has
// which address. So an update fetches only new hashes, and takes effect in one write, of the list.

import { assetsRoot, siteRoot } from "playaid/resources.js";

/** @typedef {{release: string, version: string, files: Record<string, [string, number]>}} List */

const NAME = `playaid:${siteRoot.pathname}`;
const LIST = `${siteRoot}?kept`;
const DOWNLOADS_AT_ONCE = 6;

export const canKeep = "serviceWorker" in navigator && "caches" in window;

/** @returns {Promise<List | undefined>} */
export async function keptList() {
  return (await caches.match(LIST, { cacheName: NAME }))?.json();
}

/**
 * A file as the server has it now, whatever the copy or a cache holds.
 * @param {URL} url
 * @param {AbortSignal} [signal]
 */
export async function fresh(url, signal) {
  const response = await fetch(`${url}?fresh`, { cache: "no-store", signal });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

/**
 * Makes the copy, or brings it up to date. If this fails, the copy is as it was, and the next try
 * carries on with what has arrived.
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<List>}
 */
export function keep(onProgress) {
  return navigator.locks.request(NAME, async () => {
    /** @type {List} */
    const list = await (await fresh(new URL("files.json", assetsRoot))).json();
    const cache = await caches.open(NAME);
    await download(list, cache, onProgress);
    await serveCopy();
    await cache.put(LIST, new Response(JSON.stringify(list)));
    const current = new Set([LIST, ...Object.values(list.files).map(([hash]) => key(hash))]);
    const stale = (await cache.keys()).filter(({ url }) => !current.has(url));
    await Promise.all(stale.map((request) => cache.delete(request)));
    return list;
  });
}

export async function forget() {
  await caches.delete(NAME);
  const registration = await navigator.serviceWorker.getRegistration(siteRoot);
  // It could be that of another site, further up the path.
  if (registration?.scope === siteRoot.href) await registration.unregister();
}

/** Resolves once the service worker is answering. */
export async function serveCopy() {
  const registration = await navigator.serviceWorker.register(`${siteRoot}service-worker.js`);
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("The service worker failed");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** @param {string} hash */
function key(hash) {
  return `${siteRoot}?file=${hash}`;
}

/**
 * @param {List} list
 * @param {Cache} cache
 * @param {(fraction: number) => void} onProgress
 */
async function download(list, cache, onProgress) {
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.entries(list.files).filter(([, [hash]]) => !stored.has(key(hash)));
  const total = missing.reduce((sum, [, [, size]]) => sum + size, 0);
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    onProgress(received / total);
  };
  const stop = new AbortController();
  const queue = missing.values();
  const lanes = Array.from({ length: DOWNLOADS_AT_ONCE }, async () => {
    for (const [path, [hash]] of queue) {
      await cache.put(key(hash), await verified(path, hash, count, stop.signal));
    }
  });
  await Promise.all(lanes).finally(() => stop.abort());
}

/**
 * @param {string} path
 * @param {string} hash
 * @param {(bytes: number) => void} count
 * @param {AbortSignal} signal
 */
async function verified(path, hash, count, signal) {
  const url = new URL(path.split("/").map(encodeURIComponent).join("/"), siteRoot);
  const response = await fresh(url, signal);
  const counter = new TransformStream({
    transform(chunk, output) {
      count(chunk.length);
      output.enqueue(chunk);
    },
  });
  const body = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const found = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!found.startsWith(hash)) throw new Error(`${path} is not the file that the list describes`);
  return new Response(body, {
    headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
  });
}
