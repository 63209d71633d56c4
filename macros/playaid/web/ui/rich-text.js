// Draws an author's text, as rich_text.py has read it. It may come from anyone, so it is never HTML.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { siteRoot } from "playaid/loading/resources.js";

/**
 * A lone paragraph is drawn as its words. Anything longer needs a parent that may hold blocks.
 * @param {string | RichText} text
 */
export function richText(text) {
  if (!Array.isArray(text)) return mentions(text);
  return text.length === 1 && !text[0].items ? spans(text[0].spans) : text.map(passage);
}

/**
 * Words in which play/terms.js may link a game's terms, once a sheet is up.
 * @param {string} text
 */
export function mentions(text) {
  return text && keyed(text, html`<playaid-words .textContent=${text}></playaid-words>`);
}

/** @param {Span[]} [line] */
export function spans(line = []) {
  return line.map(({ text, strong, emphasis, link, dice }) => {
    const href = address(link);
    const plain = dice
      ? keyed(text, html`<playaid-dice data-dice=${dice} data-text=${text}></playaid-dice>`)
      : mentions(text);
    const slanted = emphasis ? html`<em>${plain}</em>` : plain;
    const words = strong ? html`<strong>${slanted}</strong>` : slanted;
    return href ? html`<a href=${href}>${words}</a>` : words;
  });
}

/**
 * Whether a stored value can be drawn.
 * @param {any} text
 */
export function isRichText(text) {
  const isPassage = (/** @type {any} */ part) =>
    part?.items ? Array.isArray(part.items) && part.items.every(isLine) : isLine(part?.spans);
  return Array.isArray(text) && text.every(isPassage);
}

/** @param {any} line */
export function isLine(line) {
  return Array.isArray(line) && line.every((span) => typeof span?.text === "string");
}

/** @param {TextBlock} part */
function passage(part) {
  if (!part.items) return html`<p>${spans(part.spans)}</p>`;
  const items = part.items.map((item) => html`<li>${spans(item)}</li>`);
  if (part.start === undefined) return html`<ul>${items}</ul>`;
  return html`<ol start=${part.start === 1 ? nothing : part.start}>${items}</ol>`;
}

/** @param {unknown} link */
function address(link) {
  if (typeof link !== "string") return undefined;
  if (/^(https?:\/\/|mailto:)/.test(link)) return link;
  const href = link.startsWith("/") ? new URL(`.${link}`, siteRoot).href : "";
  return href.startsWith(siteRoot.href) ? href : undefined;
}
