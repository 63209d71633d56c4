// Where the site is, and how its data gets here.

import { delivery, edition, integrity } from "playaid/build.js";

const link = /** @type {HTMLLinkElement} */ (document.getElementById("playaid-assets"));

export const assetsRoot = new URL(link.href);
export const siteRoot = new URL("../../", assetsRoot);
export const release = link.dataset.release;
/** Where the site's path will not last, `from-folder.js` has given it a name. */
export const hasLastingPath = !link.dataset.home;
/** What begins the name of all that the site stores, on an origin that others may share. */
export const storeName = `playaid:${link.dataset.home ?? siteRoot.pathname}`;

/** @type {Map<string, Promise<any>>} */
const loads = new Map();

/**
 * The JSON at a path under assets/playaid/. It is fetched once, unless that fails.
 * @param {string} path
 * @param {boolean} [afresh] whatever has been fetched before
 * @returns {Promise<any>}
 */
export function loadData(path, afresh = false) {
  let load = loads.get(path);
  if (!load || afresh) {
    load = delivery === "folder" ? fromScript(path) : fromServer(path, afresh);
    load.catch(() => loads.delete(path));
    loads.set(path, load);
  }
  return load;
}

/** @param {string} path of a page, which hosts spell in several ways */
export const plainPath = (path) => path.toLowerCase().replace(/(\/index)?(\.html)?\/?$/, "");

/** @param {URL} url */
export function isThisPage({ host, pathname }) {
  return host === location.host && plainPath(pathname) === plainPath(location.pathname);
}

/** Resolves when the page has loaded, and all the data that it asked for has come or failed. */
export async function pageSettled() {
  if (document.readyState !== "complete") {
    await new Promise((resolve) => addEventListener("load", resolve, { once: true }));
  }
  await idle();
  await Promise.allSettled(loads.values());
}

export function idle() {
  return new Promise((resolve) =>
    "requestIdleCallback" in window
      ? requestIdleCallback(resolve, { timeout: 500 })
      : setTimeout(resolve, 50),
  );
}

export function randomSeed() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} path
 * @param {boolean} afresh
 */
async function fromServer(path, afresh) {
  const url = new URL(edition + path, assetsRoot);
  // The query keeps an older copy in a cache away, and the hash a newer one on the server.
  if (integrity[path]) url.searchParams.set("release", `${release}`);
  const cache = afresh ? "no-cache" : "default";
  const response = await fetch(url, { integrity: integrity[path], cache });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}

/**
 * A page in a folder may not fetch, so each file has a twin that is a script.
 * @param {string} path
 */
async function fromScript(path) {
  const script = Object.assign(document.createElement("script"), { json: "" });
  script.src = `${new URL(edition + path, assetsRoot)}.js`;
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${script.src} is missing`));
    document.head.append(script);
  }).finally(() => script.remove());
  return JSON.parse(script.json);
}
