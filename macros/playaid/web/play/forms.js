// The state of the moves' forms: which one is open, and what has been put into each.

import { recall, remember } from "playaid/storage/memo.js";
import { isText } from "playaid/ui/controls.js";

/** @typedef {Record<string, Record<string, unknown>>} Inputs by the name of their form */

/** Where a draft holds its real dice, as in play/view/forms.py. */
const FACES = ":faces";
const OWN_DICE = "own-dice";

/** @param {Offer} offer */
export const nameOf = (offer) => `${offer.move} ${offer.target}`;

export class Forms {
  /** @type {Inputs} The engine describes the form of each. */
  drafts = {};
  /** The player throws real dice, and taps their faces. */
  ownDice = recall("localStorage", OWN_DICE) === true;
  #roll = { id: "", shown: false };
  /** @type {Set<string>} The rolls whose follow-ups have been passed over. */
  #passed = new Set();
  /** @type {Inputs} Words outlast their form until it is sent or cancelled. */
  #words = {};
  #open = "";
  #submitting = false;
  #page;

  /** @param {PlayPage} page */
  constructor(page) {
    this.#page = page;
    const left = recall("localStorage", `${page.table.key}/forms`);
    if (left) [this.drafts, this.#words, this.#open] = left;
  }

  /** For a reload to find. A form that has been sent is its move's to keep. */
  note() {
    const state = this.#submitting ? [{}, {}, ""] : [this.drafts, this.#words, this.#open];
    remember("localStorage", `${this.#page.table.key}/forms`, state);
  }

  /** The offer whose form is open, if any. */
  get opened() {
    return this.#open ? withForm(this.#page.view, this.#open) : undefined;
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
  follow({ forms }) {
    if (!forms.includes(this.#open)) this.#close();
  }

  /**
   * @param {Offer} offer
   * @param {Control} field
   */
  changed(offer, field) {
    const name = nameOf(offer);
    this.drafts[name] = { ...this.drafts[name], [field.key]: field.value };
    if (isText(field)) this.#words[name] = { ...this.#words[name], [field.key]: field.value };
    if (offer.form) offer.form.outdated = true;
    this.#page.refresh();
  }

  /** @param {Offer} offer */
  facesOf(offer) {
    return String(this.drafts[nameOf(offer)]?.[FACES] ?? "");
  }

  /**
   * @param {Offer} offer
   * @param {string} faces
   */
  async typed(offer, faces) {
    const name = nameOf(offer);
    this.drafts[name] = { ...this.drafts[name], [FACES]: faces };
    if (this.ownDice) await this.#page.refresh();
  }

  /**
   * The engine says which die comes next. When none does, the move is made.
   * @param {Offer} offer
   * @param {number} face
   */
  async tapped(offer, face) {
    const faces = `${this.facesOf(offer)} ${face}`.trim();
    await this.typed(offer, faces);
    const now = withForm(this.#page.view, nameOf(offer));
    const next = now?.form?.throw;
    const isLast = next?.after === faces && this.facesOf(offer) === faces && !next.count;
    if (now && isLast) await this.submit(now);
  }

  /** @param {boolean} own */
  chooseOwnDice(own) {
    this.ownDice = own;
    remember("localStorage", OWN_DICE, own);
    for (const draft of Object.values(this.drafts)) delete draft[FACES];
    this.#page.refresh();
  }

  /**
   * Whether a sheet's last roll is spread out.
   * @param {Panel} who
   */
  showsRoll({ roll }) {
    return roll?.id === this.#roll.id ? this.#roll.shown : !roll?.old;
  }

  /**
   * @param {Panel} who
   * @param {boolean} shown
   */
  showRoll(who, shown) {
    if (!who.roll || this.showsRoll(who) === shown) return;
    this.#roll = { id: who.roll.id, shown };
    this.#page.update();
  }

  /**
   * Whether what may follow its last roll has been declined, or left behind with its scene.
   * @param {Panel} panel
   */
  hasPassed({ roll }) {
    return Boolean(roll && (roll.old || this.#passed.has(roll.id)));
  }

  /** @param {Panel} panel */
  pass({ roll }) {
    if (roll) this.#passed.add(roll.id);
    this.#page.update();
  }

  /** @param {Offer} offer */
  async submit(offer) {
    if (this.#submitting) return; // Enter, pressed twice, would spend the same points twice.
    const name = nameOf(offer);
    const inputs = Object.fromEntries(offer.form?.fields.map((f) => [f.key, f.value]) ?? []);
    const [draft, faces] = [this.drafts[name], this.facesOf(offer)];
    // A sheet's standing form stays on the stat that was rolled; all else starts afresh.
    const lasting = offer.spread.flatMap(([preset]) => Object.keys(preset));
    this.drafts[name] = Object.fromEntries(lasting.map((key) => [key, inputs[key]]));
    let toSee = "";
    const made = () => {
      toSee = `.pa-line[data-id="${CSS.escape(offer.target)}"] .pa-last`;
      delete this.#words[name];
      if (name === this.#open) this.#close();
    };
    const refused = () => {
      this.drafts[name] = draft ?? {};
    };
    this.#submitting = true;
    await this.#page.act({ ...offer, inputs }, { faces, made, refused });
    this.#submitting = false;
    if (toSee) this.#page.querySelector(toSee)?.scrollIntoView({ block: "nearest" });
  }

  #close() {
    delete this.drafts[this.#open];
    this.#open = "";
  }
}

/**
 * The offer whose form has this name, wherever in a view it stands.
 * @param {any} part
 * @param {string} name
 * @returns {Offer | undefined}
 */
function withForm(part, name) {
  if (!part || typeof part !== "object") return undefined;
  if ("move" in part) return part.form && nameOf(part) === name ? part : undefined;
  for (const inner of Object.values(part)) {
    const found = withForm(inner, name);
    if (found) return found;
  }
  return undefined;
}
