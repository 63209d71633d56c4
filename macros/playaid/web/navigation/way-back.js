// Brings a reader back from the play page to the very button that they tapped in the book.

import { landOn } from "playaid/search/landing.js";
import { recall, remember } from "playaid/storage/memo.js";

const TAPPED = "last-added";

/** @param {HTMLAnchorElement} button */
const entryOf = (button) => new URLSearchParams(button.hash.slice(1)).get("add");

/** @param {string | null} entry a page may show it more than once */
function buttonsFor(entry) {
  const all = /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll("a.pa-add")]);
  return all.filter((button) => entryOf(button) === entry);
}

export function returnToEntry() {
  const entry = new URLSearchParams(location.hash.slice(1)).get("added");
  if (!entry) return;
  const [buttons, last] = [buttonsFor(entry), recall("sessionStorage", TAPPED)];
  const isLast = last?.entry === entry && last.page === location.pathname;
  const button = buttons[isLast ? last.nth : 0] ?? buttons[0];
  if (button) landOn(button, isLast ? Math.min(last.top, innerHeight * 0.9) : undefined);
}

addEventListener(
  "click",
  ({ target }) => {
    if (!(target instanceof HTMLAnchorElement && target.matches("article .pa-add"))) return;
    const entry = entryOf(target);
    const [nth, { top }] = [buttonsFor(entry).indexOf(target), target.getBoundingClientRect()];
    remember("sessionStorage", TAPPED, { entry, page: location.pathname, nth, top });
  },
  { capture: true },
);
addEventListener("hashchange", returnToEntry);
