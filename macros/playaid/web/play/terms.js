// <playaid-words>: words on the play page, in which a game's terms lead to their rules. With
// `data-field` it is empty, and offers the rule of the field that has that label.

import { loadData, siteRoot } from "playaid/loading/resources.js";
import "playaid/search/previews.js"; // Now, since the network may have gone by the first tap.
import { t } from "playaid/words/strings.js";

/**
 * @typedef {object} Terms from pages/term_phrases.py
 * @property {Record<string, string>} forms the address for each way in which a term is written
 * @property {Record<string, string>} labels the same for a whole label, in small letters
 * @property {string} phrases what stands around each mention in the game's data
 */

/** The letters around a mention that must be the author's too. */
const CONTEXT = 12;
const LABELS = "[data-field], .pa-label, .pa-switch, .pa-part > h3, .pa-facts, .pa-gist > header";
/** A tap on these, or close by, does something else. So a label in one has its rule on hover. */
const CONTROLS = "a, button, summary, .pa-switch, .pa-gist :is(header, .pa-label)";
/** Where a link could not be seen or reached, or would repeat its neighbour. */
const PLAIN = `playaid-watch, .pa-paper, .pa-value > .pa-drawer .pa-label,
  .pa-headed > :first-child .pa-label[aria-hidden], .pa-made .pa-values > .pa-field > .pa-hints`;
/** A term is linked once in each. */
const PASSAGES = ".pa-card, .pa-prose";
/** One of a script that puts spaces between its words. */
const LETTER =
  "(?![\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff\\u2e80-\\uffff])[\\p{L}\\p{N}\\p{M}]";

/** @type {Terms & {path?: string, pattern?: RegExp}} */
let terms = { forms: {}, labels: {}, phrases: "" };

/** @param {string} path of the terms of the game whose play page is open */
export async function linkTerms(path) {
  const loaded = await loadData(path);
  const longestFirst = Object.keys(loaded.forms).sort((a, b) => b.length - a.length);
  const any = longestFirst.map((it) => it.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|");
  const edge = `(?:(?<!${LETTER})|(?!${LETTER}))`;
  terms = { ...loaded, path, pattern: any && new RegExp(`${edge}(?:${any})${edge}`, "gu") };
  for (const each of document.querySelectorAll("playaid-words")) {
    /** @type {Words} */ (each).connectedCallback();
  }
}

/**
 * The engine weaves names and notes into the author's sentences. So a mention counts only if the
 * game's own data has the same words around it, whatever their numbers.
 * @param {RegExpExecArray} mention
 */
function isAuthors({ 0: words, index, input }) {
  const length = words.length + CONTEXT;
  return [CONTEXT, CONTEXT / 2, 0].some((before) => {
    const from = Math.max(0, Math.min(index - before, input.length - length));
    const phrase = input.slice(from, from + length).toLowerCase();
    return terms.phrases.includes(phrase.replace(/\d+/g, "0"));
  });
}

/**
 * @param {string} text
 * @param {boolean} isLabel
 */
function mentionsIn(text, isLabel) {
  const { forms, labels, pattern } = terms;
  const mention = (/** @type {string} */ words, /** @type {string} */ address, index = 0) => ({
    words,
    index,
    href: new URL(`.${address}`, siteRoot).href,
  });
  const label = text.toLowerCase();
  if (isLabel && Object.hasOwn(labels, label)) return [mention(text, labels[label])];
  const found = pattern ? [...text.matchAll(pattern)].filter(isAuthors) : [];
  return found.map(({ 0: words, index }) => mention(words, forms[words], index));
}

/**
 * @param {string} textContent
 * @param {string} href
 */
const link = (textContent, href) =>
  Object.assign(document.createElement("a"), { className: "pa-term", textContent, href });

class Words extends HTMLElement {
  connectedCallback() {
    const page = document.querySelector("playaid-play");
    if (this.firstElementChild || page?.getAttribute("data-terms") !== terms.path) return;
    const { field } = this.dataset;
    const isLabel = this.closest(LABELS) !== null;
    const [first, ...more] = mentionsIn(field ?? this.textContent ?? "", isLabel);
    if (!first || this.closest(PLAIN)) return;
    if (field) {
      const about = link(t("excerpt.about", { name: first.words }), first.href);
      about.dataset.name = first.words;
      this.append(about);
    } else if (!this.closest(CONTROLS)) this.#link([first, ...more]);
    else if (isLabel) this.dataset.rule = first.href;
  }

  /** @param {ReturnType<typeof mentionsIn>} mentions */
  #link(mentions) {
    // What follows may be an old text that is about to be replaced.
    const earlier = [...(this.closest(PASSAGES)?.querySelectorAll(".pa-term") ?? [])].filter(
      (it) => this.compareDocumentPosition(it) === Node.DOCUMENT_POSITION_PRECEDING,
    );
    const linked = new Set(earlier.map((it) => it.textContent));
    const text = this.textContent ?? "";
    const pieces = [];
    let done = 0;
    for (const { words, index, href } of mentions) {
      if (linked.has(words)) continue;
      linked.add(words);
      pieces.push(text.slice(done, index), link(words, href));
      done = index + words.length;
    }
    this.replaceChildren(...pieces, text.slice(done));
    // A label that only repeated its control's name now has something to offer.
    this.closest(".pa-label[aria-hidden]")?.setAttribute("aria-hidden", "false");
  }
}

customElements.define("playaid-words", Words);
