// Makes the browser's Back close what covers the page: the topmost dialog, the menu or a form.
//
// The page's entry in history gets a twin above it, so that Back stays on the page. Closing in any
// other way leaves history alone, since going back by script would race with a link that is being
// followed. Instead, a move between twins that has nothing to close goes on by one more.

import { randomSeed } from "playaid/loading/resources.js";

/** @returns {(() => unknown) | undefined} what closes it */
function topmost() {
  const dialog = [...document.querySelectorAll("dialog")].findLast(({ open }) => open);
  const [menu, form] = [material.menu(), document.querySelector("playaid-dock.pa-opened")];
  if (dialog) return () => dialog.close();
  if (menu?.checked) return () => menu.click();
  return form ? () => form.dispatchEvent(new Event("playaid-back")) : undefined;
}

export function catchBack() {
  if (!topmost() || material.visit().twin?.over) return;
  const [place, pair] = [{ x: scrollX, y: scrollY }, randomSeed()];
  history.replaceState({ ...place, twin: { pair } }, "");
  history.pushState({ ...place, twin: { pair, over: `${scrollY} ${location.href}` } }, "");
}

material.onTraversal((from) => {
  const { twin } = material.visit();
  if (!twin || twin.pair !== from.twin?.pair) return false;
  // Twins are one page, so the address and the place on it are those of the one just left.
  const [x, y, close] = [scrollX, scrollY, topmost()];
  history.replaceState({ x, y }, "", from.href);
  if (!twin.over) close?.();
  requestAnimationFrame(() => {
    scrollTo(x, y);
    if (!close) history.go(twin.over ? 1 : -1);
    // The entry is used again, since browsers skip one that was added without a tap.
    else if (!twin.over && topmost()) history.forward();
  });
  return true;
});

material.menu()?.addEventListener("change", catchBack);
catchBack();
