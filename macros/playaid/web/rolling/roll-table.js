// <playaid-table>: a button over a table or a list, which lights up the row that it rolls.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { loadData } from "playaid/loading/resources.js";
import { PageDeck } from "playaid/rolling/decks.js";
import { copyButton, rollLog } from "playaid/rolling/log.js";
import { rollSource } from "playaid/rolling/stored-answers.js";
import { plainButton, stepper } from "playaid/ui/controls.js";
import { remarks, result } from "playaid/ui/tellings.js";
import { labelled, realDice } from "playaid/ui/text-controls.js";
import { Widget } from "playaid/ui/widget.js";
import { t } from "playaid/words/strings.js";

/**
 * @typedef {object} Rollable
 * @property {string} source
 * @property {number} number the first part of its rows' marks, which the dice of one table share
 * @property {string} label
 * @property {number} count how many different rows a roll gives
 * @property {number} most
 * @property {string} [modifier] what is added to its die, as the author wrote it
 * @property {PageDeck} [deck]
 * @property {boolean} [loaded]
 */

class RollTable extends Widget {
  /** @type {Rollable[]} One Markdown table may hold several, each with several dice. */
  #tables = [];
  /** @type {Telling | undefined} */
  #telling;
  #faces = "";
  #modifier = 0;
  /** The table that Enter rolls on. */
  #chosen = 0;

  mount() {
    this.#tables = (this.dataset.source ?? "")
      .split(" ")
      .flatMap((dice, number) =>
        dice.split(",").map((source) => ({ source, number, label: "", count: 1, most: 1 })),
      );
    // If this fails, a tap asks again, and says so if that fails too.
    for (const table of this.#tables) this.#load(table).catch(() => {});
    this.listen(window, "storage", () => this.#tables[0].deck && this.update());
  }

  /** @param {Rollable} table */
  async #load(table) {
    const { label, most, cards, request } = await loadData(table.source);
    if (table.loaded) return;
    const deck = cards ? new PageDeck(request.game, request.table.deck, cards) : undefined;
    const { modifier } = request.table;
    Object.assign(table, { label, most, deck, modifier, count: request.count, loaded: true });
    this.update();
  }

  /** @param {number} place */
  #roll(place) {
    const table = this.#tables[place];
    this.#chosen = place;
    this.attemptRoll(async () => {
      await this.#load(table);
      const { source, deck } = table;
      const modifier = table.modifier ? this.#modifier * signOf(table.modifier) : 0;
      let telling;
      do {
        if (deck?.left === 0) return;
        const draw = { count: atOnce(table), drawn: deck?.drawn ?? [], modifier };
        telling = await rollSource(source, this.#faces, draw);
      } while (deck && !deck.take(telling));
      this.#faces = "";
      rollLog.add(telling);
      this.#show(telling);
    });
  }

  /** @param {PageDeck} deck */
  #shuffle(deck) {
    deck.shuffle();
    this.#show(undefined);
  }

  /** @param {Telling | undefined} telling */
  #show(telling) {
    this.#telling = telling;
    const { number } = this.#tables[this.#chosen];
    const landed = (telling?.rows ?? [telling?.row]).map((row) => `${number}:${row}`);
    for (const row of this.querySelectorAll("[data-row]")) {
      const marks = row.getAttribute("data-row")?.split(" ") ?? [];
      const isLanded = marks.some((mark) => landed.includes(mark));
      row.classList.toggle("pa-landed", isLanded);
    }
    if (!this.#tables[0].deck) return;
    for (const table of document.querySelectorAll("playaid-table")) {
      /** @type {RollTable} */ (table).update();
    }
  }

  draw() {
    const telling = this.#telling;
    const [{ deck }] = this.#tables;
    const buttons = this.#tables.map(
      (table, place) => html`<button
        class="pa-button pa-primary"
        aria-disabled=${table.deck?.left === 0 || nothing}
        @click=${() => this.#roll(place)}
      >
        ${buttonLabel(table)}
      </button>`,
    );
    return html`${this.#askModifier()}
      <div class="pa-throw">
        ${buttons}
        <div class="pa-card" role="status">
          ${telling ? keyed(telling, html`${result(telling)} ${remarks(telling)}`) : nothing}
        </div>
      </div>
      ${deck ? this.#stock(deck) : nothing} ${this.notice()}
      <div class="pa-folds">
        ${this.querySelector("[data-row]") ? this.#options() : nothing}
        ${telling ? copyButton(telling) : nothing}
      </div>`;
  }

  #askModifier() {
    const written = this.#tables.find((table) => table.modifier)?.modifier;
    if (!written) return nothing;
    const label = /^[+−] ?(.+)/.exec(written)?.[1] ?? t("table.modifier");
    const change = (/** @type {number} */ value) => {
      this.#modifier = value;
      this.update();
    };
    const field = /** @type {Control} */ ({ label, value: this.#modifier });
    return html`<div class="pa-field">${stepper(field, change)}</div>`;
  }

  /** @param {PageDeck} deck */
  #stock(deck) {
    return html`<p class="pa-stock">
      <span aria-live="polite">
        ${deck.left ? t("table.cards-left", { count: deck.left }) : t("table.empty")}
        ${deck.unstored ? html`<br /><small>${t("table.not-remembered")}</small>` : nothing}
      </span>
      ${plainButton(t("table.shuffle"), () => this.#shuffle(deck))}
    </p>`;
  }

  #options() {
    const showChances = () => this.classList.toggle("pa-chances");
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#roll(this.#chosen);
    };
    const [{ deck }] = this.#tables;
    return html`<details class="pa-fold">
      <summary>${t(deck ? "table.more-cards" : "table.more")}</summary>
      <label class="pa-switch">
        <input type="checkbox" @change=${showChances} /> ${t("table.chances")}
      </label>
      ${this.#howMany()}
      <form @submit=${submit}>
        ${realDice(this.#faces, (faces) => (this.#faces = faces), Boolean(deck))}
      </form>
    </details>`;
  }

  #howMany() {
    const most = Math.min(...this.#tables.map((table) => table.most));
    const change = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      for (const table of this.#tables) table.count = Number(target.value);
      this.update();
    };
    const [{ count, deck }] = this.#tables;
    const counts = Array.from({ length: most }, (_, index) => index + 1);
    const box = html`<select @change=${change}>
      ${counts.map((each) => html`<option ?selected=${each === count}>${each}</option>`)}
    </select>`;
    return labelled(t(deck ? "table.count-cards" : "table.count"), box);
  }
}

/**
 * Under `2d6−Wounds`, the reader sets their Wounds.
 * @param {string} modifier
 */
function signOf(modifier) {
  return /^−./.test(modifier) ? -1 : 1;
}

/**
 * The last draw from a deck takes what is left.
 * @param {Rollable} table
 */
function atOnce({ count, deck }) {
  return deck?.left ? Math.min(count, deck.left) : count;
}

/** @param {Rollable} table */
function buttonLabel(table) {
  const [{ label, deck }, count] = [table, atOnce(table)];
  if (deck) return t("table.draw", { count });
  return t(count > 1 ? "table.roll-several" : "table.roll", { label, count });
}

customElements.define("playaid-table", RollTable);
