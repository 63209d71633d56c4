// Cuts out of a page the passage that a link leads to.

import { delivery } from "playaid/build.js";
import { loadData, siteRoot } from "playaid/loading/resources.js";

const HEADINGS = "h1, h2, h3, h4, h5, h6";

/** @type {Map<string, string>} */
const pages = new Map();

/**
 * @param {URL} address
 * @returns {Promise<{title: string, text: HTMLElement} | undefined>} nothing, if it is not text
 */
export async function excerptAt(address) {
  const page = new DOMParser().parseFromString(await htmlOf(address), "text/html");
  const article = page.querySelector("article") ?? page.body;
  if (article.querySelector("playaid-play, playaid-lab")) return undefined;
  for (const extra of article.querySelectorAll(".headerlink, .pa-credit, script")) extra.remove();
  const top = article.querySelector("h1");
  const named = page.getElementById(decodeURIComponent(address.hash.slice(1)));
  // An empty anchor stands for the heading, row or paragraph that it is in.
  const marked = named?.matches(":empty") ? named.closest(`${HEADINGS}, tr, li, p`) : null;
  const place = marked ?? named ?? top ?? article;
  const heading = place.matches(HEADINGS) ? place : top;
  const text = page.createElement("div");
  text.append(...(place === heading ? under(place) : [withItsFrame(place)]));
  makeStill(text, address);
  return { title: heading?.textContent ?? page.title, text };
}

/** @param {URL} address */
async function htmlOf({ origin, pathname }) {
  if (delivery === "folder")
    return loadData(`pages/${pathname.slice(siteRoot.pathname.length)}.json`);
  if (!pages.has(pathname)) {
    const response = await fetch(origin + pathname);
    if (!response.ok) throw new TypeError(`${pathname} answered ${response.status}`);
    pages.set(pathname, await response.text());
  }
  return pages.get(pathname);
}

/**
 * All up to the next heading of the same or a higher rank.
 * @param {Element} heading
 */
function under(heading) {
  const parts = [];
  for (let next = heading.nextElementSibling; next; next = next.nextElementSibling) {
    if (next.matches(HEADINGS) && next.localName <= heading.localName) break;
    parts.push(next);
  }
  return parts;
}

/**
 * A row needs its table's headings, and an item its list.
 * @param {Element} place
 */
function withItsFrame(place) {
  if (!place.matches("tr, li")) return place;
  place.parentElement?.replaceChildren(place);
  return place.closest("table, ul, ol") ?? place;
}

/**
 * Widgets give way to the text that they hold, and nothing may clash with the page around.
 * @param {HTMLElement} text
 * @param {URL} address
 */
function makeStill(text, address) {
  for (const element of text.querySelectorAll("*")) {
    if (element.localName.startsWith("playaid-")) element.replaceWith(...element.childNodes);
    if (element instanceof SVGElement) continue;
    for (const name of ["id", "for", "name"]) {
      const own = element.getAttribute(name);
      if (own) element.setAttribute(name, `excerpt:${own}`);
    }
    for (const name of ["href", "src"]) {
      const relative = element.getAttribute(name);
      if (relative) element.setAttribute(name, new URL(relative, address).href);
    }
  }
}
