// The state of the moves' forms: which one is open, and what has been put into each.

/** @import { PlayPage } from "playaid/play/page.js" */

/** @param {Offer} offer */
export const nameOf = (offer) => `${offer.move} ${offer.target}`;

export class Forms {
  /** @type {Record<string, Record<string, unknown>>} The engine describes the form of each. */
  drafts = {};
  /** @type {Map<string, string>} Dice typed into each form. */
  faces = new Map();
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
    const [wasOpen, draft] = [this.isOpen(offer, preset), this.drafts[nameOf(offer)]];
    this.close();
    if (wasOpen) return;
    this.#open = nameOf(offer);
    this.drafts[this.#open] = { ...draft, ...preset };
    await this.#page.refresh();
    const form = /** @type {HTMLElement | null} */ (this.#page.querySelector(".pa-opened"));
    if (!form?.contains(document.activeElement)) form?.focus({ preventScroll: true });
    form?.scrollIntoView({ block: "nearest" });
  }

  close() {
    delete this.drafts[this.#open];
    this.faces.delete(this.#open);
    this.#open = "";
    this.#page.update();
  }

  /**
   * @param {Offer} offer
   * @param {string} key
   * @param {unknown} value
   */
  set(offer, key, value) {
    this.drafts[nameOf(offer)] = { ...this.drafts[nameOf(offer)], [key]: value };
    this.#page.refresh();
  }

  /** @param {Offer} offer */
  async submit(offer) {
    const name = nameOf(offer);
    if (this.#submitting) return; // A double tap would spend the same points twice.
    const inputs = Object.fromEntries(offer.form?.fields.map((f) => [f.key, f.value]) ?? []);
    const [draft, faces] = [this.drafts[name], this.faces.get(name) ?? ""];
    // A sheet's standing form stays on the stat that was rolled; all else starts afresh.
    const lasting = offer.spread.flatMap(([preset]) => Object.keys(preset));
    this.drafts[name] = Object.fromEntries(lasting.map((key) => [key, inputs[key]]));
    this.#submitting = true;
    await this.#page.act(
      { ...offer, inputs },
      {
        faces,
        made: () => {
          this.faces.delete(name);
          if (name === this.#open) this.close();
        },
        refused: () => {
          this.drafts[name] = draft ?? {};
        },
      },
    );
    this.#submitting = false;
  }
}
