// <playaid-trial>: a playtest of the table as it stands. It asks the engine for a few moves at a
// time, and only while nothing else wants it.

import { html, nothing } from "lit-html";
import { trialFigure } from "playaid/play/trial-figures.js";
import { Widget } from "playaid/ui/widget.js";
import { numeral, t } from "playaid/words/strings.js";
import { engine } from "playaid/worker/engine.js";

/** @import { SavedTable } from "playaid/play/saved-table.js" */

// Milliseconds.
const SLICE = 25;
/** A move is several calls with a save between them, so the engine must have been idle a while. */
const LULL = 80;
const REDRAW = 200;

class Trial extends Widget {
  /** The tap that opened it, after which it scrolls into sight once. */
  opening = { isShown: true };
  /** @type {TrialReport | undefined} */
  #report;
  /** @type {TableView | undefined} */
  #view;
  #isRunning = false;
  #mayHaveMore = true;
  #moves = 1;
  /** The quickest answer so far, which is about what a call costs with no moves in it. */
  #quickest = Infinity;
  #drawnAt = 0;

  /** @param {TableView} view A new one may be of a table that has changed. */
  set view(view) {
    if (view === this.#view) return;
    this.#view = view;
    this.#wake();
  }

  mount() {
    this.listen(document, "visibilitychange", () => this.#wake());
    this.#wake();
  }

  draw() {
    if (!this.#report) return this.trouble ? this.notice() : html`<p>${t("trial.starting")}</p>`;
    const { names, figures, runs, over, obstacle, method } = this.#report;
    const count = { count: runs, runs: numeral(runs, {}) };
    const progress = runs ? t(over ? "trial.done" : "trial.running", count) : t("trial.starting");
    const summary = figures.map(({ name, text }) => `${name}: ${text}.`).join(" ");
    const hasFigures = runs > 0 || !over;
    const rows = html`<dl>${names.map((name, at) => trialFigure(name, figures[at]))}</dl>
      <p class="pa-runs">${progress}</p>`;
    return html`${hasFigures ? rows : nothing}
      <div role="status">
        ${obstacle ? html`<p class="pa-advice">${obstacle}</p>` : nothing}
        <span class="pa-unseen">${over ? summary : ""}</span>
      </div>
      ${this.trouble ? this.notice() : nothing} ${hasFigures ? html`<small>${method}</small>` : nothing}`;
  }

  get #isWanted() {
    return this.#mayHaveMore && this.isConnected && !document.hidden;
  }

  #wake() {
    [this.#mayHaveMore, this.#moves] = [true, 1];
    if (!this.#isRunning && this.#isWanted) this.attempt(() => this.#run());
  }

  async #run() {
    const page = /** @type {PlayPage | null} */ (this.closest("playaid-play"));
    const table = /** @type {SavedTable} */ (page?.table);
    let known = -1;
    this.#isRunning = true;
    try {
      for (;;) {
        await giveWay(known);
        if (!this.#isWanted) return;
        known = engine.calls.made + 1;
        await this.#slice(table);
      }
    } finally {
      this.#isRunning = false;
    }
  }

  /** @param {SavedTable} table */
  async #slice(table) {
    const [view, start] = [this.#view, performance.now()];
    const request = { script: this.dataset.script, moves: this.#moves };
    /** @type {{trial: TrialReport | null}} */
    const { trial } = await table.ask("trial", request);
    const end = performance.now();
    this.#resize(request.moves, end - start);
    this.#mayHaveMore = !trial?.over || view !== this.#view;
    if (!trial) return;
    const isUrgent = trial.over || trial.runs < (this.#report?.runs ?? Infinity);
    this.#report = trial;
    if (!isUrgent && end < this.#drawnAt + REDRAW) return;
    this.#drawnAt = end;
    this.update();
    if (!this.opening.isShown) this.scrollIntoView({ block: "nearest" });
    this.opening.isShown = true;
  }

  /**
   * Some moves cost far more than others, so a slice grows by little and shrinks at once.
   * @param {number} moves of the last slice
   * @param {number} time that it took
   */
  #resize(moves, time) {
    this.#quickest = Math.min(this.#quickest, time);
    const fitting = Math.round((moves * SLICE) / Math.max(time - this.#quickest, 1));
    this.#moves = Math.max(Math.min(fitting, Math.ceil(this.#moves * 1.25)), 1);
  }
}

/**
 * Waits for all other calls, and then for any that follow from them.
 * @param {number} known how many calls the engine has had, if there have been no others
 */
async function giveWay(known) {
  await new Promise((resolve) => setTimeout(resolve));
  for (let seen = known; engine.calls.made !== seen; ) {
    seen = engine.calls.ended;
    await new Promise((resolve) => setTimeout(resolve, LULL));
  }
}

customElements.define("playaid-trial", Trial);
