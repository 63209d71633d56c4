// Tells which pages can be opened now.

import { delivery } from "playaid/build.js";
import { isThisPage, plainPath, siteRoot } from "playaid/loading/resources.js";
import { keptList } from "playaid/offline/copy.js";

/** @type {Set<string>} */
let kept = new Set();

async function readKept() {
  const list = await keptList().catch(() => undefined); // Storage may be blocked.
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

addEventListener("offline", readKept);
if (!navigator.onLine) readKept();
