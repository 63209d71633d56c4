// <playaid-table>: a button over a table or a list, which lights up the row that it rolls.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { loadData } from "playaid/resources.js";
import { rollSource } from "playaid/rolling/answers.js";
import { copyButton, rollLog } from "playaid/rolling/log.js";
import { t } from "playaid/strings.js";
import { remarks, result } from "playaid/ui/cards.js";
import { realDice } from "playaid/ui/text-controls.js";
import { Widget } from "playaid/ui/widget.js";

class Table extends Widget {
  /** @type {{source: string, label: string}[]} One Markdown table may hold several. */
  #tables = [];
  /** @type {Card | undefined} */
  #card;
  #faces = "";

  mount() {
    this.#tables = (this.dataset.source ?? "").split(" ").map((source) => ({ source, label: "" }));
    for (const table of this.#tables) {
      loadData(table.source).then(
        ({ label }) => {
          table.label = label;
          this.update();
        },
        () => {}, // A tap asks again, and says so if that fails too.
      );
    }
  }

  /** @param {number} place */
  #roll(place) {
    this.attemptRoll(async () => {
      const card = await rollSource(this.#tables[place].source, this.#faces);
      this.#card = card;
      this.#faces = "";
      rollLog().add(card);
      for (const row of this.querySelectorAll("[data-row]")) {
        const landed = row.getAttribute("data-row")?.split(" ").includes(`${place}:${card.row}`);
        row.classList.toggle("pa-landed", landed ?? false);
      }
    });
  }

  draw() {
    const card = this.#card;
    const buttons = this.#tables.map(
      (
        { label },
        place,
      ) => html`<button class="pa-button pa-primary" @click=${() => this.#roll(place)}>
        ${t("table.roll", { label })}
      </button>`,
    );
    return html`<div class="pa-throw">
        ${buttons}
        <div class="pa-card" role="status">
          ${card ? keyed(card, html`${result(card)} ${remarks(card)}`) : nothing}
        </div>
      </div>
      ${this.notice()}
      <div class="pa-folds">
        ${this.querySelector("[data-row]") ? this.#options() : nothing}
        ${card ? copyButton(card) : nothing}
      </div>`;
  }

  #options() {
    const showChances = () => this.classList.toggle("pa-chances");
    return html`<details class="pa-fold">
      <summary>${t("table.more")}</summary>
      <label class="pa-switch">
        <input type="checkbox" @change=${showChances} /> ${t("table.chances")}
      </label>
      ${realDice(this.#faces, (faces) => {
        this.#faces = faces;
      })}
    </details>`;
  }
}

customElements.define("playaid-table", Table);
