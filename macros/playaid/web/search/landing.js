// Brings a search result's passage into view, and marks it and the words that were sought.

import { isThisPage, siteRoot } from "playaid/loading/resources.js";
import { splitAt } from "playaid/search/marking.js";

/** Milliseconds for which late fonts, widgets and the theme's own scrolling are overruled. */
const HOLD = 1200;
const marked = (textContent = "") => Object.assign(document.createElement("mark"), { textContent });

/** @type {URL | undefined} Where the reader is bound, until they take over. */
let goal;

/**
 * The words travel in the address, since from a folder nothing else outlives a turn of the page.
 * @param {Result} result
 */
export function addressOf({ url, anchor, words }) {
  const address = new URL(`./${url}`, siteRoot);
  address.searchParams.set("found", words.join(" "));
  address.hash = anchor;
  return address;
}

/** On a page that a result has led to. */
export function land() {
  goal = new URL(location.href);
  // Going back to this page must return to wherever the reader was by then.
  material.rewriteAddress(location.pathname + location.hash);
  hold();
}

/** @param {URL} address of a passage on this page */
export function landHere(address) {
  location.hash = address.hash;
  goal = address;
  unmark();
  hold();
}

/**
 * Holds an element in view as if a result had led to it, and takes the fragment out of the address.
 * @param {HTMLElement} place
 * @param {number} [top] how far down the window
 */
export function landOn(place, top = innerHeight / 4) {
  goal = new URL(location.pathname + location.search, location.href);
  material.rewriteAddress(goal.href);
  uncover(place);
  place.focus({ preventScroll: true });
  hold(() => scrollBy(0, Math.round(place.getBoundingClientRect().top - top)));
}

/** @param {(address: URL) => void} keepInView */
async function hold(keepInView = show) {
  const held = goal;
  const end = performance.now() + HOLD;
  while (held && held === goal && isThisPage(held) && performance.now() < end) {
    keepInView(held);
    await new Promise(requestAnimationFrame);
  }
}

/** @param {URL} address */
function show({ hash, searchParams }) {
  const place = document.getElementById(decodeURIComponent(hash.slice(1)));
  if (!place) return;
  if (!place.matches(".pa-found")) {
    uncover(place);
    mark(place, searchParams.get("found")?.split(" ") ?? []);
  }
  const { top, height } = place.getBoundingClientRect();
  const word = height > innerHeight * 0.7 && place.querySelector("mark");
  const distance = (word ? word.getBoundingClientRect().top : top) - innerHeight / 4;
  if (Math.abs(distance) > 1) scrollBy(0, distance);
}

/** @param {HTMLElement} place */
function uncover(place) {
  if (place.hidden) document.dispatchEvent(new Event("playaid-unfilter"));
  for (let around = place.parentElement; around; around = around.parentElement) {
    if (around instanceof HTMLDetailsElement) around.open = true;
    if (around.matches(".tabbed-block")) {
      const tab = [...(around.parentElement?.children ?? [])].indexOf(around);
      around.closest(".tabbed-set")?.querySelectorAll("input")[tab]?.click();
    }
  }
}

/**
 * @param {HTMLElement} place
 * @param {string[]} words
 */
function mark(place, words) {
  place.classList.add("pa-found");
  nameColumns(place.closest("tr"));
  for (const element of [place, ...place.querySelectorAll("*")]) {
    if (element.closest(".pa-live, playaid-dice, svg")) continue;
    for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
      const pieces = splitAt(text.data, words);
      if (pieces.length === 1) continue;
      // A flex or grid box would set each piece apart.
      const whole = document.createElement("playaid-marked");
      whole.append(...pieces.map((piece, nth) => (nth % 2 ? marked(piece) : piece)));
      text.replaceWith(whole);
    }
  }
  // A keyboard or a screen reader goes on from here.
  place.tabIndex = -1;
  place.focus({ preventScroll: true });
  place.querySelector("mark")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {HTMLTableRowElement | null} row whose table's headings may be far out of view */
function nameColumns(row) {
  const headings = [...(row?.closest("table")?.tHead?.rows[0]?.cells ?? [])];
  if (!row || row.rowIndex < 2) return;
  for (const cell of row.cells) {
    // On a phone some tables are laid out as entries, which name their own parts.
    if (!cell.textContent || getComputedStyle(cell).display !== "table-cell") continue;
    const left = cell.offsetLeft + 1;
    const over = headings.find(
      (it) => it.offsetLeft <= left && left < it.offsetLeft + it.offsetWidth,
    );
    if (over?.textContent?.trim()) cell.dataset.heading = over.textContent.trim();
  }
}

function unmark() {
  for (const it of document.querySelectorAll("playaid-marked")) it.replaceWith(it.textContent);
  document.querySelector(".pa-found")?.classList.remove("pa-found");
}

const letGo = () => (goal = undefined);
for (const type of ["pointerdown", "wheel", "keydown"]) {
  addEventListener(type, letGo, { capture: true, passive: true });
}
addEventListener("popstate", () => location.hash !== goal?.hash && letGo());
// The theme may fetch the page anew for a jump within it.
material.onPage(() => hold());
