// Fetches the chapters around the one being read, so that turning to them needs no network.

import { pageSettled, siteRoot } from "playaid/loading/resources.js";

const CHAPTERS = 12;
/** Milliseconds. GitHub Pages lets a browser keep a page for as long. */
const LIFETIME = 600_000;

/** @type {Map<string, {text: string, expires: number}>} */
const copies = new Map();
let pagesShown = 0;

/**
 * A page's HTML, if it was read ahead not long ago.
 * @param {string} url
 */
export function copyOf(url) {
  const copy = copies.get(url.split(/[?#]/)[0]);
  return copy && Date.now() < copy.expires ? copy.text : undefined;
}

async function readAhead() {
  const shown = ++pagesShown;
  const savingData = Reflect.get(navigator, "connection")?.saveData;
  // A play page shows nothing until its engine has come, and nothing may slow that.
  if (savingData || document.querySelector("playaid-play")) return;
  const wanted = nearestChapters();
  for (const url of copies.keys()) if (!wanted.includes(url)) copies.delete(url);
  await pageSettled();
  for (const url of wanted) {
    if (shown !== pagesShown || !navigator.onLine) return;
    if (!copyOf(url)) await copy(url);
  }
}

/** @param {string} url */
async function copy(url) {
  // The browser's cache may hold the page from an earlier release.
  const response = await fetch(url, { priority: "low", cache: "no-cache" });
  if (response.ok) copies.set(url, { text: await response.text(), expires: Date.now() + LIFETIME });
}

function nearestChapters() {
  const links = material
    .navigation()
    .filter(({ href }) => href.startsWith(siteRoot.href) && /(\/|\.html)$/.test(href));
  const here = links.findIndex(({ current }) => current);
  return links
    .map(({ href }, place) => ({ href, distance: Math.abs(place - here) }))
    .filter(({ distance }) => distance > 0)
    .sort((one, other) => one.distance - other.distance)
    .slice(0, CHAPTERS)
    .map(({ href }) => href);
}

material.takePagesFrom(copyOf);
// If the host is out of reach, the reader will hear of it on turning the page.
material.onPage(() => readAhead().catch(() => {}));
