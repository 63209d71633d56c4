// <playaid-filter>: a box over a long table. What is typed in it narrows all such tables on the page.
// In an index of entries it also reads what each entry says, and shows the words that it found there.

import { html } from "lit-html";
import { loadData } from "playaid/loading/resources.js";
import { Widget } from "playaid/ui/widget.js";
import { fold } from "playaid/words/matching.js";
import { t } from "playaid/words/strings.js";

class Filter extends Widget {
  #words = "";
  #count = "";
  /** @type {Record<string, {values: string[][], text: string}> | undefined} pages/entry_briefs.py */
  #briefs;

  mount() {
    this.listen(document, "playaid-unfilter", () => this.narrow(""));
  }

  /** @param {string} words */
  narrow(words) {
    const rows = /** @type {HTMLElement[]} */ ([...this.querySelectorAll("[data-row]")]);
    const wanted = fold(words).split(/\s+/);
    for (const row of rows) this.#sift(row, wanted);
    const shown = rows.filter((row) => !row.hidden).length;
    this.#words = words;
    this.toggleAttribute("data-narrowed", Boolean(words));
    this.#count = words.trim() ? t("filter.count", { shown, count: rows.length }) : "";
    this.update();
  }

  /**
   * @param {HTMLElement} row
   * @param {string[]} wanted folded
   */
  #sift(row, wanted) {
    row.querySelector(".pa-why")?.remove();
    const cells = row instanceof HTMLTableRowElement ? [...row.cells] : [row];
    const own = fold(cells.map((cell) => cell.textContent).join(" "));
    const missing = wanted.filter((word) => !own.includes(word));
    const { values = [], text = "" } = this.#briefs?.[row.dataset.entry ?? ""] ?? {};
    const says = [...values.map((pair) => pair.join(" ")), ...text.split(/(?<=[.!?]\s|[。\n])/)];
    const found = missing.map((word) => says.find((it) => fold(it).includes(word)));
    row.hidden = found.includes(undefined);
    if (row.hidden || !found.length) return;
    const why = { className: "pa-why", textContent: [...new Set(found)].join(" … ") };
    row.firstElementChild?.append(Object.assign(document.createElement("small"), why));
  }

  draw() {
    const narrowAll = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
      const all = /** @type {Filter[]} */ ([...document.querySelectorAll("playaid-filter")]);
      const narrow = () => {
        const { top } = target.getBoundingClientRect();
        for (const filter of all) filter.narrow(target.value);
        // The tables above have changed in height, and the box must stay under the reader's eyes.
        scrollBy(0, target.getBoundingClientRect().top - top);
      };
      narrow();
      for (const filter of all.filter((it) => it.dataset.source && !it.#briefs)) {
        // Without them, the rows' own words are still found.
        filter.#briefs = await loadData(`${filter.dataset.source}`).catch(() => undefined);
        narrow();
      }
    };
    return html`<input
        type="search"
        aria-label=${t("filter.label")}
        placeholder=${t("filter.label")}
        .value=${this.#words}
        @input=${narrowAll}
      />
      <small role="status">${this.#count}</small>`;
  }
}

customElements.define("playaid-filter", Filter);
