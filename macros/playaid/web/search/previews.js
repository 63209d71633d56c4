// Shows a linked passage in place: in a window for a tap, or floating by the link for a mouse.
// A link in either opens a further window, and closing that is the way back.

import { html, nothing } from "lit-html";
import { excerptAt, NoSuchPage } from "playaid/search/excerpt.js";
import { plainButton } from "playaid/ui/controls.js";
import { Dialog } from "playaid/ui/dialog.js";
import { t } from "playaid/words/strings.js";

/** Milliseconds in which the pointer can cross from the link to its passage. */
const GRACE = 250;
/** Pixels. */
const GAP = 6;

/** @type {WeakMap<Element, Dialog[]>} For a window, itself and those that led to it. */
const trails = new WeakMap();
/** @type {Map<Element, {link: HTMLElement, address: URL}>} What each floating card shows. */
const cards = new Map();

/** @param {HTMLElement} link */
export function openExcerpt(link, address = new URL(/** @type {HTMLAnchorElement} */ (link).href)) {
  const card = cards.get(link.closest(".pa-floating") ?? link);
  const from = card ? openExcerpt(card.link, card.address) : link.closest("playaid-dialog");
  const before = (from && trails.get(from)) ?? [];
  const dialog = Dialog.over(link.dataset.name ?? link.textContent ?? "", "pa-reading");
  const trail = [dialog, ...before];
  trails.set(dialog, trail);
  dialog.dismiss = () => {
    for (const each of trail) each.close();
  };
  /** @type {unknown} */
  let text = html`<p>${t("show.fetching")}</p>`;
  const load = async () => {
    try {
      const excerpt = await excerptAt(address);
      if (!excerpt) return dialog.isConnected && dialog.querySelector("a")?.click();
      text = excerpt.text;
      dialog.heading = excerpt.title || dialog.heading;
    } catch (error) {
      const retry = plainButton(t("widget.retry"), () => dialog.attempt(load));
      text = html`<p class="pa-trouble" role="alert">${whyNot(error)} ${retry}</p>`;
    }
  };
  const pick = async () =>
    (await import("playaid/showing/picker.js")).pickFrom(address, dialog.heading);
  dialog.body = () => html`<div class="pa-excerpt">${text}</div>`;
  dialog.foot = () => html`<footer>
    ${from ? plainButton(t("excerpt.back"), () => dialog.close()) : nothing}
    ${document.querySelector(".pa-eye[data-gm]") ? plainButton(t("show.title"), pick) : nothing}
    <a class="pa-button" href=${address.href} @click=${dialog.dismiss}>${t("excerpt.open")}</a>
  </footer>`;
  dialog.attempt(load);
  return dialog;
}

/** @param {unknown} error */
function whyNot(error) {
  if (error instanceof NoSuchPage) return t("excerpt.gone");
  return t(navigator.onLine ? "show.unfetched" : "excerpt.offline");
}

/**
 * @param {HTMLElement} link
 * @param {URL} address
 */
export async function floatExcerpt(link, address) {
  const element = (/** @type {string} */ name, /** @type {string} */ textContent) =>
    Object.assign(document.createElement(name), { textContent });
  const excerpt = await excerptAt(address).catch((error) => {
    const text = element("div", "");
    text.append(element("p", whyNot(error)));
    return { title: link.textContent ?? "", text };
  });
  if (!excerpt || !link.matches(":hover")) return;
  if ([...cards.values()].some((it) => it.link === link)) return;
  const card = excerpt.text;
  card.className = `pa-excerpt pa-floating ${material.prose}`;
  Object.assign(card, { role: "region", ariaLabel: excerpt.title, tabIndex: 0 });
  card.prepend(element("h4", excerpt.title));
  // All outside a modal window is inert, and a card lasts while one that it holds is in use.
  (link.closest(".pa-floating, dialog") ?? document.body).append(card);
  cards.set(card, { link, address });
  const anchor = link.closest("button") ?? link;
  placeBeside(card, anchor.getBoundingClientRect());
  removeOnLeaving(card, anchor);
}

/**
 * @param {HTMLElement} card
 * @param {DOMRect} link
 */
function placeBeside(card, { left, top, bottom }) {
  const { clientWidth, clientHeight } = document.documentElement;
  const { offsetWidth, offsetHeight } = card;
  const above = bottom + GAP + offsetHeight > clientHeight;
  card.style.left = `${Math.max(GAP, Math.min(left, clientWidth - offsetWidth - GAP))}px`;
  card.style.top = `${above ? top - GAP - offsetHeight : bottom + GAP}px`;
}

/**
 * @param {HTMLElement} card
 * @param {HTMLElement} link
 */
function removeOnLeaving(card, link) {
  const shown = new AbortController();
  const options = { signal: shown.signal, capture: true };
  const remove = () => {
    card.remove();
    cards.delete(card);
    shown.abort();
  };
  const ifLeft = () => card.matches(":hover") || link.matches(":hover") || remove();
  const ifOutside = (/** @type {Event} */ { target }) =>
    (target instanceof Node && card.contains(target)) || remove();
  /** @param {KeyboardEvent} event */
  const ifEscaped = (event) => {
    if (event.key !== "Escape") return;
    // It is not meant for a form or a window beneath.
    event.preventDefault();
    event.stopPropagation();
    remove();
  };
  addEventListener("pointerover", () => setTimeout(ifLeft, GRACE), options);
  addEventListener("keydown", ifEscaped, options);
  for (const type of ["pointerdown", "focusin", "scroll", "popstate"]) {
    addEventListener(type, ifOutside, options);
  }
}
