// The state of the moves' forms: which one is open, and what has been put into each.

import { isText } from "playaid/ui/controls.js";

/** @import { PlayPage } from "playaid/play/page.js" */
/** @typedef {Record<string, Record<string, unknown>>} Inputs by the name of their form */

/** @param {Offer} offer */
export const nameOf = (offer) => `${offer.move} ${offer.target}`;

export class Forms {
  /** @type {Inputs} The engine describes the form of each. */
  drafts = {};
  /** @type {Map<string, string>} Dice typed into each form. */
  faces = new Map();
  /** Whether the last roll's dice were typed, as the next one's probably will be. */
  realDice = false;
  /** @type {Inputs} Words outlast their form until it is sent or cancelled. */
  #words = {};
  #open = "";
  #submitting = false;
  #page;

  /** @param {PlayPage} page */
  constructor(page) {
    this.#page = page;
  }

  /**
   * @param {Offer} offer
   * @param {Record<string, string>} [preset] the inputs of one of its buttons
   */
  isOpen(offer, preset = {}) {
    const draft = this.drafts[this.#open];
    const matches = Object.entries(preset).every(([key, value]) => draft?.[key] === value);
    return this.#open === nameOf(offer) && matches;
  }

  /**
   * @param {Offer} offer
   * @param {Record<string, string>} preset
   */
  async toggle(offer, preset) {
    const name = nameOf(offer);
    if (this.isOpen(offer, preset)) return this.cancel();
    if (name !== this.#open) {
      this.#close();
      offer.form = undefined; // It is as it was last left.
    }
    this.#open = name;
    this.drafts[name] = { ...this.#words[name], ...this.drafts[name], ...preset };
    for (const field of offer.form?.fields ?? []) field.value = preset[field.key] ?? field.value;
    await this.#page.refresh();
    const form = /** @type {HTMLElement | null} */ (this.#page.querySelector(".pa-opened"));
    if (!form?.contains(document.activeElement)) form?.focus({ preventScroll: true });
    form?.scrollIntoView({ block: "nearest" });
  }

  cancel() {
    delete this.#words[this.#open];
    this.#close();
    this.#page.update();
  }

  /**
   * A form whose move is no longer legal must not spring open when it next is.
   * @param {TableView} view
   */
  follow({ cast, panels, log, offers }) {
    const held = [...cast, ...panels, ...log].flatMap((holder) => holder.offers);
    const legal = [...offers, ...held, ...cast.flatMap(({ after }) => after)];
    if (!legal.some((offer) => this.isOpen(offer))) this.#close();
  }

  /**
   * @param {Offer} offer
   * @param {Control} field
   */
  changed(offer, field) {
    const name = nameOf(offer);
    this.drafts[name] = { ...this.drafts[name], [field.key]: field.value };
    if (isText(field)) this.#words[name] = { ...this.#words[name], [field.key]: field.value };
    this.#page.refresh();
  }

  /**
   * @param {Offer} offer
   * @param {HTMLFormElement} form
   */
  async submit(offer, form) {
    if (this.#submitting) return; // Enter, pressed twice, would spend the same points twice.
    const name = nameOf(offer);
    const inputs = Object.fromEntries(offer.form?.fields.map((f) => [f.key, f.value]) ?? []);
    const [draft, faces] = [this.drafts[name], this.faces.get(name) ?? ""];
    const panel = form.closest(".pa-panel");
    // A sheet's standing form stays on the stat that was rolled; all else starts afresh.
    const lasting = offer.spread.flatMap(([preset]) => Object.keys(preset));
    this.drafts[name] = Object.fromEntries(lasting.map((key) => [key, inputs[key]]));
    let toSee = faces ? form.querySelector("[name=faces]") : null;
    const made = () => {
      toSee = panel;
      if (offer.rolls) this.realDice = faces.trim() !== "";
      this.faces.delete(name);
      delete this.#words[name];
      if (name === this.#open) this.#close();
    };
    const refused = () => {
      this.drafts[name] = draft ?? {};
    };
    this.#submitting = true;
    await this.#page.act({ ...offer, inputs }, { faces, made, refused });
    this.#submitting = false;
    // A long form that closes takes what came of it off the top of the screen.
    const rolled = offer.rolls && toSee?.querySelector(".pa-last");
    (rolled || toSee)?.scrollIntoView({ block: "nearest" });
  }

  #close() {
    delete this.drafts[this.#open];
    this.faces.delete(this.#open);
    this.#open = "";
  }
}
