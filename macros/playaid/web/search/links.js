// Tells which links lead to a rule, and when the reader wants to see it without leaving.

import { isThisPage, siteRoot } from "playaid/loading/resources.js";

/** Milliseconds that a mouse rests before it is taken for a question: on a link, or a control. */
const REST = { link: 350, control: 800 };
/** The letters around a link to a whole page that make it part of a sentence. */
const SENTENCE = 12;
const LINKS = `.pa-term[href], [data-rule],
  :is(article, .pa-excerpt) a[href]:not([class], [target], [download])`;

/** Where their code cannot be fetched, links turn the page as any do. */
const previews = () => import("playaid/search/previews.js").catch(() => undefined);
let isFollowing = false;
let taps = 0;
let timer = 0;
let isByFinger = false;

/** @param {Event} event */
function ruleLink({ target }) {
  const link = target instanceof Element && target.closest(LINKS);
  if (!(link instanceof HTMLElement)) return undefined;
  const href = link instanceof HTMLAnchorElement ? link.href : link.dataset.rule;
  if (!href?.startsWith(siteRoot.href)) return undefined;
  const address = new URL(href);
  const carriesData = /^#playaid|=/.test(address.hash);
  return /(\/|\.html)$/.test(address.pathname) && !carriesData ? { link, address } : undefined;
}

/**
 * Whether it is cited in a chapter's sentence, and so is not there to turn the page.
 * @param {HTMLAnchorElement} link
 */
function isCited(link) {
  const fronts = [siteRoot, ...document.querySelectorAll(".pa-masthead-game")];
  const isFront = fronts.some((it) => isThisPage(new URL(`${it}`)));
  const block = link.closest("p, li, td, dd");
  if (!block || isFront || link.closest("nav, .pa-index")) return false;
  const letters = (/** @type {Node} */ it) => it.textContent?.match(/\p{L}/gu)?.join("") ?? "";
  const isListed = link.closest("li, td, dd") && letters(block).startsWith(letters(link));
  const linked = [...block.querySelectorAll("a")].map(letters).join("");
  return !isListed && letters(block).length - linked.length >= (link.hash ? 1 : SENTENCE);
}

/** @param {HTMLAnchorElement} link */
export async function showInPlace(link) {
  const [tap, loaded] = [++taps, await previews()];
  // While their code is on its way, a second tap is impatience.
  if (tap !== taps || loaded?.openExcerpt(link)) return;
  isFollowing = true;
  link.click();
  isFollowing = false;
}

addEventListener("pointermove", (event) => {
  clearTimeout(timer);
  const found = event.pointerType === "mouse" && !event.buttons && ruleLink(event);
  if (!found) return;
  const float = async () => (await previews())?.floatExcerpt(found.link, found.address);
  timer = setTimeout(float, found.link.dataset.rule ? REST.control : REST.link);
});

/**
 * Not every browser's click says what made it.
 * @param {PointerEvent} event
 */
function notePointer({ pointerType }) {
  clearTimeout(timer);
  isByFinger = pointerType !== "mouse";
}

/** @param {MouseEvent} event */
function openShown(event) {
  const link = event.target instanceof Element && event.target.closest('a[href*="#shown="]');
  if (!(link instanceof HTMLAnchorElement) || !link.href.startsWith(siteRoot.href)) return;
  event.preventDefault();
  event.stopPropagation();
  import("playaid/showing/shown.js").then((it) => it.openLinked(new URL(link.href)));
}

/** @param {MouseEvent} event */
function openRule(event) {
  const { link } = ruleLink(event) ?? {};
  if (!(link instanceof HTMLAnchorElement) || isFollowing) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  // A player who turned the page would lose sight of their sheet.
  const stays = link.matches(".pa-term, .pa-excerpt a") || document.querySelector("playaid-play");
  if (!stays && !(isByFinger && event.detail && isCited(link))) return;
  event.preventDefault();
  event.stopPropagation();
  showInPlace(link);
}

addEventListener("pointerdown", notePointer, { capture: true });
for (const open of [openShown, openRule]) addEventListener("click", open, { capture: true });
