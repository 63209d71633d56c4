// <playaid-play>: a game's builder, sheets and table. It sends moves, and draws the engine's view.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ASIDE, offerArrival } from "playaid/play/arrivals.js";
import { nameOf } from "playaid/play/moves.js";
import { paperSheet } from "playaid/play/paper.js";
import { Place } from "playaid/play/place.js";
import { SavedTable } from "playaid/play/saved-table.js";
import { savesTab } from "playaid/play/saves.js";
import { sheetTab } from "playaid/play/sheet.js";
import { settingsTab, tableTab } from "playaid/play/table.js";
import { otherTabs, read } from "playaid/storage/database.js";
import { t } from "playaid/strings.js";
import { control } from "playaid/ui/controls.js";
import { keepingFocus } from "playaid/ui/focus.js";
import { showLink } from "playaid/ui/receive.js";
import { openShare } from "playaid/ui/share.js";
import { Widget } from "playaid/ui/widget.js";

const TABS = { sheet: sheetTab, table: tableTab, settings: settingsTab, saves: savesTab };
const LOG_PAGE = 20;

export class PlayPage extends Widget {
  table = new SavedTable("");
  place = new Place("");
  /** @type {TableView | undefined} */
  view;
  /** @type {Record<string, string>} Damaged or replaced records, by key. */
  aside = {};
  openForm = "";
  /** @type {Map<string, string>} Dice typed into each form. */
  faces = new Map();
  /** @type {Record<string, Record<string, unknown>>} */
  #drafts = {};
  /** @type {Card[]} What the last move made here put in the log. */
  #told = [];
  #logLength = LOG_PAGE;
  #requests = 0;

  mount() {
    const game = this.dataset.game ?? "";
    this.table = new SavedTable(game);
    this.place = new Place(game);
    this.listen(window, "hashchange", () => this.#followLink());
    this.listen(otherTabs, "message", () => this.reload());
    this.listen(document, "visibilitychange", () => document.hidden || this.reload());
    this.attempt(async () => {
      await this.#request("view");
      await this.#readAside();
      this.#followLink();
    });
  }

  async reload() {
    if (!(await this.table.overtaken())) return;
    this.#told = [];
    await this.attempt(() => this.#request("view").then(() => this.#readAside()));
  }

  /**
   * @param {Action} action
   * @param {{toSheet?: boolean, toTable?: boolean}} [then]
   */
  act({ move, target, inputs }, { toSheet, toTable } = {}) {
    return this.#change("act", { action: { move, target, inputs } }, () => {
      if (toSheet || toTable) this.place.go({ tab: toSheet ? "sheet" : "table" });
    });
  }

  addRandom() {
    this.#change("random");
  }

  /** @param {Offer} offer */
  submit(offer) {
    const name = nameOf(offer);
    if (this.#submitting.has(name) && name === this.openForm) return;
    const shown = offer.form?.fields.map(({ key, value }) => [key, value]) ?? [];
    const action = { move: offer.move, target: offer.target, inputs: Object.fromEntries(shown) };
    const [[preset = {}] = []] = offer.spread;
    // A sheet's standing form stays on the stat that was rolled; all else starts afresh.
    const kept = Object.fromEntries(Object.keys(preset).map((key) => [key, action.inputs[key]]));
    const drafts = { ...this.#drafts };
    if (name === this.openForm) delete drafts[name];
    else drafts[name] = kept;
    this.#submitting.add(name);
    const request = { action, faces: this.faces.get(name) ?? "", focus: this.#focus(drafts) };
    this.#change("act", request, () => {
      this.#drafts = drafts;
      this.faces.delete(name);
      if (name === this.openForm) this.openForm = "";
    }).finally(() => this.#submitting.delete(name));
  }

  /** @type {Set<string>} */
  #submitting = new Set();

  /**
   * @param {Offer} offer
   * @param {Record<string, string>} preset
   */
  async toggleForm(offer, preset) {
    const wasOpen = this.openForm === nameOf(offer) && this.draftHas(offer, preset);
    const draft = this.#drafts[nameOf(offer)];
    this.closeForm();
    if (wasOpen) return;
    this.openForm = nameOf(offer);
    this.#drafts[this.openForm] = { ...draft, ...preset };
    await this.#refresh();
    const form = /** @type {HTMLElement | null} */ (this.querySelector(".pa-opened"));
    form?.focus({ preventScroll: true });
    form?.scrollIntoView({ block: "nearest" });
  }

  closeForm() {
    delete this.#drafts[this.openForm];
    this.faces.delete(this.openForm);
    this.openForm = "";
    this.update();
  }

  /**
   * @param {Offer} offer
   * @param {string} key
   * @param {unknown} value
   */
  draft(offer, key, value) {
    this.#drafts[nameOf(offer)] = { ...this.#drafts[nameOf(offer)], [key]: value };
    this.#refresh();
  }

  /**
   * @param {Offer} offer
   * @param {Record<string, string>} inputs
   */
  draftHas(offer, inputs) {
    return Object.entries(inputs).every(([key, v]) => this.#drafts[nameOf(offer)]?.[key] === v);
  }

  /**
   * A control that changes a character as soon as it is changed.
   * @param {string} target
   * @param {Control} field
   */
  sheetControl(target, field) {
    const { key } = field;
    return control(field, (value, before) => {
      const counts = field.type === "counter";
      const inputs = counts ? { key, by: value - before } : { key, value };
      this.act({ move: counts ? "count" : "edit", target, inputs });
    });
  }

  /** @param {string} character */
  showSheet(character) {
    this.place.go({ tab: "sheet", character });
    this.closeForm();
    this.#refresh();
  }

  showEarlier() {
    this.#logLength *= 3;
    this.#refresh();
  }

  /**
   * @param {string} name
   * @param {string} what
   */
  share(name, what, id = "") {
    openShare(name, (request) => this.table.ask("share", { what, id, ...request }));
  }

  /** @param {string | Promise<string>} text */
  receive(text) {
    showLink(text, (parcel, dialog) => offerArrival(this, parcel, dialog));
  }

  #followLink() {
    const { hash } = location;
    const pregen = new URLSearchParams(hash.slice(1)).get("pregen");
    if (!this.view || !(pregen || hash.startsWith("#playaid"))) return;
    // Reloading the page should not open the link again.
    history.replaceState(history.state, "", location.pathname + location.search);
    const seated = this.view.cast.find((who) => who.pregen === pregen);
    if (!pregen) this.receive(hash);
    else if (seated) this.showSheet(seated.id);
    else if (!this.#submitting.has(pregen)) {
      this.#submitting.add(pregen);
      this.act({ move: "add_pregen", inputs: { pregen } }, { toSheet: true }).finally(() =>
        this.#submitting.delete(pregen),
      );
    }
  }

  async #readAside() {
    this.aside = await read(`${this.table.game}/${ASIDE}`);
  }

  #focus(drafts = this.#drafts) {
    return { character: this.place.character, drafts, log: this.#logLength };
  }

  #refresh() {
    return this.attempt(() => this.#request("view"));
  }

  /**
   * @param {string} op
   * @param {object} [request]
   * @param {() => void} [done]
   */
  #change(op, request, done) {
    return this.attempt(async () => {
      try {
        await this.#request(op, request);
        done?.();
      } catch (error) {
        // The control that was refused already shows its new value.
        await this.#request("view").catch(() => {});
        throw error;
      }
    });
  }

  /**
   * @param {string} op
   * @param {object} [request]
   */
  async #request(op, request) {
    const turn = ++this.#requests;
    const whole = { focus: this.#focus(), ...request };
    const reply = await (op === "view" ? this.table.ask(op, whole) : this.table.change(op, whole));
    if (reply.told) this.#told = reply.told;
    if (op !== "view" && reply.view.sheet?.id !== whole.focus.character) {
      this.place.go({ character: reply.view.sheet?.id ?? "" });
    }
    // An older view would briefly take back what has been tapped since.
    if (turn === this.#requests) this.view = reply.view;
  }

  update() {
    keepingFocus(this, () => super.update());
  }

  draw() {
    const { view } = this;
    const current = view || this.place.tab === "saves" ? this.place.tab : undefined;
    const tab = (/** @type {keyof TABS} */ name) => html`<button
      aria-pressed=${name === this.place.tab}
      @click=${() => {
        this.place.go({ tab: name });
        this.closeForm();
      }}
    >
      ${t(`tab.${name}`)}
    </button>`;
    const damaged = Object.keys(this.aside).some((key) => key.startsWith("damaged/"));
    return html`<div class="pa-tabs" role="group" aria-label=${t("tab.label")}>
        ${tab("sheet")}${tab("table")}${view?.settings.length === 0 ? nothing : tab("settings")}${tab("saves")}
      </div>
      ${damaged ? html`<p class="pa-advice">${t("saves.some-damaged")}</p>` : nothing}
      <div class="pa-tab" tabindex="-1">
        ${view ? nothing : this.notice()}
        ${current ? TABS[current](this, /** @type {TableView} */ (view)) : nothing}
      </div>
      ${view ? this.#statusBar(view) : nothing} ${paperSheet(view?.sheet)}`;
  }

  /** @param {TableView} view */
  #statusBar({ undo }) {
    const words = this.#told.map((card) =>
      [card.title, card.dice?.map(({ face }) => face).join(" "), card.outcome]
        .filter(Boolean)
        .join(" · "),
    );
    return html`<div class="pa-bar">
      ${this.notice()}
      <p role="status">${keyed(this.#told, html`<span>${words.join(". ")}</span>`)}</p>
      <button
        class="pa-button"
        aria-disabled=${!undo}
        title=${undo ? t("play.undo-what", { what: undo }) : nothing}
        @click=${() => undo && this.#change("undo", {}, () => (this.#told = [{ title: t("play.undone", { what: undo }) }]))}
      >
        ${t("play.undo")}
      </button>
    </div>`;
  }
}

customElements.define("playaid-play", PlayPage);
