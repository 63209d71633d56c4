// Tells which pages can be opened now.

import { delivery } from "playaid/build.js";
import { isThisPage, plainPath, siteRoot } from "playaid/loading/resources.js";

/** @type {Set<string>} */
let kept = new Set();

/** @param {import("playaid/offline/copy.js").List | undefined} list */
export function noteKept(list) {
  const root = decodeURIComponent(siteRoot.pathname);
  kept = new Set(Object.keys(list?.files ?? {}).map((path) => plainPath(root + path)));
}

/** @param {URL} address of a page of this site */
export function canOpenNow(address) {
  if (navigator.onLine || delivery === "folder" || isThisPage(address)) return true;
  return (
    material.hasCopyOf(address.href) || kept.has(plainPath(decodeURIComponent(address.pathname)))
  );
}
