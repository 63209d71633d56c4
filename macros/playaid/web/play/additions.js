// Entries that the reader has tapped in the book. Each goes with the page's requests until the
// engine's view says which move adds it, and a notice then leads back to the book.

import { html, nothing } from "lit-html";
import { randomSeed, siteRoot } from "playaid/loading/resources.js";
import { recall, remember } from "playaid/storage/memo.js";
import { plainButton, quietButton } from "playaid/ui/controls.js";
import { t } from "playaid/words/strings.js";

/**
 * @typedef {object} Tapped
 * @property {string} seed of its move, so that a copy of this tab cannot make it again
 * @property {string} entry as `kind/id`
 * @property {string} from the book's page, from the site's root
 * @property {boolean} [asked] the reader has been asked where it goes, so nothing else decides
 */

export class Additions {
  /** @type {Tapped[]} Oldest first. They outlast a reload. */
  #waiting;
  /** @type {Record<string, Destination>} By seed. */
  #answers = {};
  /** @type {{tapped: Tapped, words: string, ids?: string[]} | undefined} What came of the last. */
  #outcome;
  #name;
  #page;

  /** @param {PlayPage} page */
  constructor(page) {
    this.#page = page;
    this.#name = `${page.table.key}/additions`;
    this.#waiting = recall("sessionStorage", this.#name) ?? [];
  }

  /** What the engine is asked about, by seed. */
  get wanted() {
    const pairs = this.#waiting.map(({ seed, entry }) => [seed, entry]);
    return pairs.length ? Object.fromEntries(pairs) : undefined;
  }

  /** Takes the tap out of the page's address, so that Back and a reload do not repeat it. */
  async followLink() {
    if (!tappedIn(location.hash)) return;
    await new Promise((resolve) => setTimeout(resolve)); // The theme would put the fragment back.
    const tapped = this.#page.isConnected && tappedIn(location.hash);
    if (!tapped) return;
    this.#take(tapped);
    material.rewriteAddress(location.pathname + location.search);
    scrollTo(0, 0);
  }

  /**
   * A button on the play page itself, or in a passage that is read there, turns no page.
   * @param {Event} event
   */
  followTap(event) {
    const link = event.target instanceof Element && event.target.closest("a.pa-add");
    if (!(link instanceof HTMLAnchorElement) || link.pathname !== location.pathname) return;
    event.preventDefault();
    event.stopPropagation();
    link.closest("dialog")?.close();
    this.#take(/** @type {Tapped} */ (tappedIn(link.hash)));
    this.#page.refresh();
  }

  /** @param {TableView} view */
  follow({ adding = {} }) {
    // A live seat out of the GM's reach has only an older view.
    const answered = this.#waiting.slice(0, Object.keys(adding).length);
    if (!answered.length || `${Object.keys(adding)}` !== `${answered.map((it) => it.seed)}`) return;
    this.#answers = adding;
    for (const tapped of answered) {
      const { state, words, ways } = adding[tapped.seed];
      if (state === "refused") return this.#drop(tapped, words);
      if (state === "sure" && !tapped.asked) return this.#add(tapped, ways[0]);
      tapped.asked ||= state === "asks";
    }
    this.#keep(this.#waiting);
  }

  notice() {
    const rows = this.#waiting.map((tapped) => {
      const { words = t("add.waiting"), ways = [] } = this.#answers[tapped.seed] ?? {};
      const choices = ways.map((way) => plainButton(way.label, () => this.#add(tapped, way)));
      const cancel = quietButton(t("play.cancel"), () => this.#drop(tapped));
      return row(tapped, words, choices, cancel);
    });
    if (this.#outcome) {
      const { tapped, words, ids } = this.#outcome;
      const isUndone = ids?.length && !idsIn(this.#page.view).some((id) => ids.includes(id));
      const close = quietButton(t("widget.close"), () => this.#tell(undefined));
      rows.push(row(tapped, isUndone ? "" : words, [], close));
    }
    return rows.length ? html`<div class="pa-additions" role="status">${rows}</div>` : nothing;
  }

  /**
   * @param {Tapped} tapped
   * @param {Destination["ways"][number]} way
   */
  async #add(tapped, { action, done, sheet }) {
    const page = this.#page;
    if (!this.#waiting.includes(tapped)) return;
    this.#keep(this.#waiting.filter((it) => it !== tapped));
    this.#outcome = { tapped, words: "" };
    page.place.go(sheet ? { tab: "sheet", character: sheet } : { tab: "table" });
    const before = new Set(idsIn(page.view));
    const made = () => {
      // A live seat keeps a move that has not reached the GM, and says so itself.
      const ids = idsIn(page.view).filter((id) => !before.has(id));
      this.#tell({ tapped, words: done, ids });
      bringIntoView(page, ids);
    };
    await page.act(action, { seed: tapped.seed, made });
  }

  /**
   * @param {Tapped} tapped
   * @param {string} [why]
   */
  #drop(tapped, why) {
    this.#keep(this.#waiting.filter((it) => it !== tapped));
    this.#tell(why ? { tapped, words: why } : undefined);
    if (this.#waiting.length) this.#page.refresh();
  }

  /** @param {{tapped: Tapped, words: string, ids?: string[]} | undefined} outcome */
  #tell(outcome) {
    this.#outcome = outcome;
    this.#page.update();
  }

  /** @param {Tapped} tapped it ends the questions that the reader has walked away from */
  #take(tapped) {
    this.#keep([...this.#waiting.filter(({ asked }) => !asked), tapped]);
  }

  /** @param {Tapped[]} waiting */
  #keep(waiting) {
    this.#waiting = waiting;
    remember("sessionStorage", this.#name, waiting);
  }
}

/**
 * @param {string} fragment as pages/add_buttons.py writes it
 * @returns {Tapped | undefined}
 */
function tappedIn(fragment) {
  const { add: entry, from = "" } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  return entry ? { seed: randomSeed(), entry, from } : undefined;
}

/**
 * @param {Tapped} tapped
 * @param {string} words
 * @param {unknown[]} choices
 * @param {unknown} close
 */
function row({ entry, from }, words, choices, close) {
  const back = new URL(`./${from}`, siteRoot);
  back.hash = `${new URLSearchParams({ added: entry })}`;
  return html`<div>
    <span>${words}</span>
    ${choices.length ? html`<div class="pa-moves">${choices}</div>` : nothing}
    <span><a class="pa-button" href=${back.href}>${t("add.back")}</a> ${close}</span>
  </div>`;
}

/**
 * Those of every character and thing, however deep in a list.
 * @param {TableView | undefined} view
 */
function idsIn(view) {
  /** @type {(panel: Panel) => string[]} */
  const within = ({ id, tracked = [], controls = [] }) => [id, ...held([...tracked, ...controls])];
  const held = (/** @type {Control[]} */ fields) =>
    fields.flatMap(({ things = [] }) => things.flatMap(within));
  const panels = [...(view?.cast ?? []), ...(view?.panels ?? [])];
  return [...panels.flatMap(within), ...held(view?.sheet?.fields ?? [])];
}

/**
 * @param {PlayPage} page
 * @param {string[]} ids
 */
function bringIntoView(page, ids) {
  const drawn = [...page.querySelectorAll(".pa-tab [data-id]")];
  const isNew = (/** @type {Element} */ it) => ids.includes(it.getAttribute("data-id") ?? "");
  for (const it of drawn) it.toggleAttribute("data-added", isNew(it));
  const thing = drawn.find(isNew);
  if (!(thing instanceof HTMLElement)) return;
  for (let around = thing.parentElement; around; around = around.parentElement) {
    if (around.hidden) faceOf(around)?.click();
  }
  thing.focus({ preventScroll: true });
  // The notice has made the bar taller, which the page learns a frame later.
  requestAnimationFrame(() =>
    requestAnimationFrame(() => thing.scrollIntoView({ block: "center" })),
  );
}

/**
 * @param {HTMLElement} drawer
 * @returns {HTMLElement | null | undefined}
 */
const faceOf = (drawer) => drawer.parentElement?.querySelector(".pa-face");
