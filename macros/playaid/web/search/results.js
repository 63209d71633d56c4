// What the search window shows under its box.

import { html, nothing } from "lit-html";
import { isThisPage } from "playaid/loading/resources.js";
import { canOpenNow } from "playaid/offline/reach.js";
import { withIndex } from "playaid/search/index.js";
import { addressOf, landHere } from "playaid/search/landing.js";
import { splitAt } from "playaid/search/marking.js";
import { chip, plainButton } from "playaid/ui/controls.js";
import { t } from "playaid/words/strings.js";

/** @import { Index } from "playaid/search/index.js" */
/** @import { Dialog } from "playaid/ui/dialog.js" */

/** @typedef {{query: string, book?: string, shown: number}} Wanted `book` is the only one to show. */

/**
 * @typedef {object} Answer
 * @property {string} query
 * @property {string[]} books
 * @property {number} count
 * @property {Result[]} results the first so many
 * @property {string} guess at what was meant
 * @property {boolean} isGuessed the results are the guess's
 */

const AT_A_TIME = 20;
/** So many results are shown before the texts of the others are fetched. */
const AT_ONCE = 3;
/** How many characters of a preview may come before the first word that was sought. */
const LEAD = 40;

export class Results {
  /** @type {Answer | undefined} */
  #answer;
  /** @type {Wanted} */
  #wanted = { query: "", shown: AT_A_TIME };
  #dialog;
  #box;

  /**
   * @param {Dialog} dialog
   * @param {HTMLInputElement} box
   */
  constructor(dialog, box) {
    this.#dialog = dialog;
    this.#box = box;
    dialog.addEventListener("keydown", (event) => this.#steer(event));
    for (const type of ["online", "offline"]) dialog.listen(window, type, () => dialog.update());
  }

  /**
   * @param {string} query
   * @param {boolean} opensFirst
   */
  seek(query, opensFirst) {
    const { book } = query === this.#wanted.query ? this.#wanted : {};
    return this.#fetch({ query, book, shown: AT_A_TIME }, opensFirst);
  }

  /** @param {Wanted} wanted */
  async #fetch(wanted, opensFirst = false) {
    const dialog = this.#dialog;
    this.#wanted = wanted;
    dialog.update();
    await withIndex(async (index) => {
      for await (const answer of answers(index, wanted)) {
        if (wanted !== this.#wanted || !dialog.closest("[open]")?.isConnected) return;
        if (this.#isOutdated) dialog.querySelector(".pa-results")?.scrollTo(0, 0);
        this.#answer = answer;
        dialog.update();
        if (opensFirst) this.#links[0]?.click();
      }
    }).catch((error) => {
      console.warn(error);
      if (wanted !== this.#wanted) return;
      if (this.#isOutdated) this.#answer = undefined;
      dialog.trouble = { message: t("widget.failed"), retry: () => this.#change({}) };
    });
  }

  get #isOutdated() {
    return this.#answer?.query !== this.#wanted.query;
  }

  get #links() {
    return [...this.#dialog.querySelectorAll("a")];
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.isComposing) return;
    const stops = [this.#box, ...this.#links];
    stops[stops.indexOf(/** @type {any} */ (event.target)) + step]?.focus();
    event.preventDefault();
  }

  /** @param {Partial<Wanted>} change */
  #change(change) {
    this.#dialog.attempt(() => this.#fetch({ ...this.#wanted, ...change }));
  }

  draw() {
    const { count = 0, results = [] } = this.#answer ?? {};
    const showMore = () => {
      this.#links.at(-1)?.focus({ preventScroll: true });
      this.#change({ shown: results.length + AT_A_TIME });
    };
    const hasMore = count > results.length && results.length >= AT_A_TIME;
    return html`<div class="pa-results" tabindex="-1">
      <p role="status">${this.#status()}</p>
      ${this.#books()}
      <ol>
        ${results.map((result) => html`<li>${this.#link(result)}</li>`)}
      </ol>
      ${hasMore ? plainButton(t("search.more"), showMore) : nothing}
    </div>`;
  }

  #status() {
    if (!this.#wanted.query.trim()) return t("search.hint");
    if (!this.#answer || this.#isOutdated) return this.#dialog.trouble ? "" : t("search.loading");
    const { count, isGuessed, guess: words } = this.#answer;
    const take = () => {
      this.#box.value = words;
      this.#box.dispatchEvent(new Event("input"));
      /** @type {HTMLElement} */ (this.#dialog.querySelector(".pa-results")).focus();
    };
    return html`${isGuessed ? nothing : count ? t("search.count", { count }) : t("search.none")}
      ${words && html`<button class="pa-guess" @click=${take}>${t("search.guess", { words })}</button>`}`;
  }

  #books() {
    const books = this.#answer?.books ?? [];
    if (books.length < 2) return nothing;
    const chips = books.map((book) => {
      const isOn = book === this.#wanted.book;
      return chip(book, isOn, () =>
        this.#change({ book: isOn ? undefined : book, shown: AT_A_TIME }),
      );
    });
    return html`<div class="pa-chips" role="group" aria-label=${t("search.only")}>${chips}</div>`;
  }

  /** @param {Result} result */
  #link(result) {
    const { book, title, section, name, preview, words } = result;
    const heading = name || section || title;
    const trail = [...new Set([title, section])].filter((step) => step && step !== heading);
    const address = addressOf(result);
    const follow = (/** @type {MouseEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      this.#dialog.close();
      if (!isThisPage(address)) return;
      event.preventDefault();
      event.stopPropagation();
      landHere(address);
    };
    const lacking = html`<em class="pa-not-kept">${t("offline.not-kept")}</em>`;
    return html`<a class="pa-result" href=${address.href} @click=${follow}>
      <strong>${marked(splitAt(heading, words))}</strong>
      <small><b>${book}</b> ${trail.join(" › ")} ${canOpenNow(address) ? nothing : lacking}</small>
      <span>${marked(fromFirstMatch(splitAt(preview, words), splitAt(name, words).length > 1))}</span>
    </a>`;
  }
}

/**
 * Ever fuller ones, as their files arrive.
 * @param {Index} index
 * @param {Wanted} wanted
 * @returns {AsyncGenerator<Answer>}
 */
async function* answers(index, { query, book = "", shown }) {
  const game = document.querySelector("meta[name=playaid-game]")?.getAttribute("content") ?? "";
  const { found: own, unknown } = await index.find(query, game);
  const guess = own.length ? "" : await index.guess(query, unknown);
  const all = guess ? (await index.find(guess, game)).found : own;
  const books = [...new Set(all.map((it) => it.stretch.book).filter(Boolean))];
  const found = all.filter((it) => !books.includes(book) || it.stretch.book === book);
  const first = async (/** @type {number} */ count) => {
    const results = await Promise.all(found.slice(0, count).map((it) => index.result(it)));
    return { query, books, count: found.length, results, guess, isGuessed: Boolean(guess) };
  };
  if (shown === AT_A_TIME) yield first(AT_ONCE);
  yield first(shown);
  if (own.length) yield { ...(await first(shown)), guess: await index.guess(query, unknown) };
}

/**
 * @param {string[]} pieces
 * @param {boolean} named the name has the words, so the preview may start at its start
 */
function fromFirstMatch([lead, ...rest], named) {
  if (named || !rest.length || lead.length <= LEAD) return [lead, ...rest];
  return [`… ${lead.slice(-LEAD).replace(/^\S*\s/, "")}`, ...rest];
}

/** @param {string[]} pieces */
function marked(pieces) {
  return pieces.map((piece, place) => (place % 2 ? html`<mark>${piece}</mark>` : piece));
}
