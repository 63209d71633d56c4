// <playaid-filter>: a box over a long table. What is typed in it narrows all such tables on the page.

import { html } from "lit-html";
import { t } from "playaid/strings.js";
import { Widget } from "playaid/ui/widget.js";

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

class Filter extends Widget {
  #words = "";
  #count = "";

  /** @param {string} words */
  narrow(words) {
    const rows = /** @type {HTMLElement[]} */ ([...this.querySelectorAll("[data-row]")]);
    const wanted = plain(words).split(/\s+/);
    for (const row of rows) {
      row.hidden = !wanted.every((word) => plain(row.textContent ?? "").includes(word));
    }
    const shown = rows.filter((row) => !row.hidden).length;
    this.#words = words;
    this.#count = words.trim() ? t("filter.count", { shown, count: rows.length }) : "";
    this.update();
  }

  draw() {
    const narrowAll = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      for (const filter of document.querySelectorAll("playaid-filter")) {
        /** @type {Filter} */ (filter).narrow(target.value);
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
