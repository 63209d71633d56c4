// The state of the moves' forms: which one is open, and what has been put into each.

import {
  barForm,
  CHOSEN,
  countDown,
  FACES,
  fillIn,
  isOffered,
  noteChoices,
  SECRET,
} from "playaid/play/forms/drafts.js";
import { formName, isSame, offerNamed, offersIn } from "playaid/play/view-parts.js";
import { recall, remember } from "playaid/storage/memo.js";
import { isText } from "playaid/ui/controls.js";
import { t } from "playaid/words/strings.js";

/** @typedef {Record<string, Record<string, unknown>>} Inputs by the name of their form */

const OWN_DICE = "own-dice";

export class Forms {
  /** @type {Inputs} The player's choices, which no view changes. */
  drafts = {};
  /** The player throws real dice, and taps their faces. */
  ownDice = recall("localStorage", OWN_DICE) === true;
  #roll = { id: "", shown: false };
  /** @type {Set<string>} The rolls whose follow-ups have been passed over. */
  #passed = new Set();
  /** @type {Inputs} Words outlast their form until it is sent or cancelled. */
  #words = {};
  /** @type {Record<string, Record<string, string>>} What each chosen option was called. */
  #names = {};
  #open = "";
  /** @type {OfferedForm | undefined} The open one, as the engine last described it. */
  #described;
  #submitting = false;
  /** What this tab last noted, as JSON. */
  #noted;
  #page;

  /** @param {PlayPage} page */
  constructor(page) {
    this.#page = page;
    const left = recall("localStorage", `${page.table.key}/forms`);
    if (left) [this.drafts, this.#words, this.#open, this.#names = {}] = left;
    this.#noted = JSON.stringify(this.#state);
  }

  /** A form that has been sent is its move's to keep. */
  get #state() {
    return this.#submitting ? null : [this.drafts, this.#words, this.#open, this.#names];
  }

  /** For a reload to find. A tab that only looks on leaves another's note as it is. */
  note() {
    const text = JSON.stringify(this.#state);
    if (text !== this.#noted)
      remember("localStorage", `${this.#page.table.key}/forms`, this.#state);
    this.#noted = text;
  }

  /** The drafts, as the engine is to describe them. */
  get wanted() {
    const each = Object.entries(this.drafts);
    return Object.fromEntries(
      each.map(([name, it]) => [name, { ...it, [CHOSEN]: Object.keys(it) }]),
    );
  }

  /** The offer whose form is open, if any. */
  get opened() {
    const offer = this.#open ? offerNamed(this.#page.view, this.#open) : undefined;
    return offer?.form && offer;
  }

  /**
   * @param {Offer} offer
   * @param {Record<string, string>} [preset] the inputs of one of its buttons
   */
  isOpen(offer, preset = {}) {
    const draft = this.drafts[this.#open];
    const matches = Object.entries(preset).every(([key, value]) => draft?.[key] === value);
    return this.#open === formName(offer) && matches;
  }

  /**
   * @param {Offer} offer
   * @param {Record<string, string>} preset
   */
  async toggle(offer, preset) {
    const name = formName(offer);
    if (this.isOpen(offer, preset)) return this.cancel();
    if (name !== this.#open) this.#close();
    this.#open = name;
    this.drafts[name] = { ...this.#words[name], ...this.drafts[name], ...preset };
    await this.#describe();
    const form = /** @type {HTMLElement | null} */ (this.#page.querySelector(".pa-opened"));
    if (!form?.contains(document.activeElement)) form?.focus({ preventScroll: true });
    import("playaid/navigation/back.js").then((it) => it.catchBack(), console.warn);
  }

  cancel() {
    delete this.#words[this.#open];
    this.putAway();
  }

  /** Its words are there when it is next opened. */
  putAway() {
    this.#close();
    this.#page.update();
  }

  /**
   * Settles what the next view may not change.
   * @param {TableView | undefined} before as it is on show
   * @param {TableView} view
   * @param {boolean} isOwn it comes of the player's own move
   */
  follow(before, view, isOwn) {
    const [open, was] = [this.#open, this.#open ? offerNamed(before, this.#open) : undefined];
    const now = open ? offerNamed(view, open) : undefined;
    // Once its call is answered or withdrawn, the same button would make another roll.
    const offer = was?.form?.fixed && now?.form && !now.form.fixed ? undefined : now;
    // A form whose move is no longer legal must not spring open when it next is.
    if (!offer) this.#close();
    if (was && !offer && !isOwn && !this.#submitting)
      this.#page.trouble = { message: t("form.over", { label: was.label }) };
    this.#described = offer?.form ?? this.#described;
    // What an open form has shown counts as chosen.
    for (const field of (offer?.form && was?.form?.fields) || []) {
      const next = offer?.form?.fields.find(({ key }) => key === field.key);
      const wouldJump = field.type === "choice" && field.value && next?.value !== field.value;
      if (wouldJump && !(field.key in this.drafts[open]) && !this.#submitting)
        this.#choose(open, field);
    }
    if (this.ownDice) this.#forgetOthersDice(before, view);
    if (before && before.scene !== view.scene) this.#forgetWhatHasGone(view);
  }

  /**
   * Writes the choices into the forms of a view that is about to be shown.
   * @param {TableView} view
   */
  fill(view) {
    const { isBehind, bare } = this.#page.requests;
    for (const offer of offersIn(view)) {
      const name = formName(offer);
      if (name === this.#open && !offer.form) {
        const last = this.#described ?? (isBehind ? (bare.find(view, name) ?? unready()) : null);
        if (last) offer.form = { ...structuredClone(last), outdated: true };
      }
      /** @type {OfferedForm | undefined} */
      const form = offer.form;
      if (!form || offer.inline) continue;
      fillIn(form, this.drafts[name] ?? {}, this.#names[name] ?? {}, offer.lasting);
      if (isBehind && offer.rolls && !offer.draws && !form.barred)
        countDown(form, this.facesOf(offer));
    }
  }

  /**
   * @param {Offer} offer
   * @param {Control} field
   */
  changed(offer, field) {
    const name = formName(offer);
    this.#choose(name, field);
    if (isText(field)) this.#words[name] = { ...this.#words[name], [field.key]: field.value };
    /** @type {OfferedForm | undefined} */
    const form = offer.form;
    if (form) form.outdated = true;
    if (form?.barred) this.#page.requests.present(); // It may be sent before the engine answers.
    this.#describe();
  }

  /** @param {Offer} offer */
  facesOf(offer) {
    return String(this.drafts[formName(offer)]?.[FACES] ?? "");
  }

  /**
   * @param {Offer} offer
   * @param {string} faces
   */
  async typed(offer, faces) {
    const name = formName(offer);
    this.drafts[name] = { ...this.drafts[name], [FACES]: faces };
    if (this.ownDice) await this.#describe();
  }

  /**
   * The engine says which die comes next. When none does, the move is made.
   * @param {Offer} offer
   * @param {number} face
   */
  async tapped(offer, face) {
    const faces = `${this.facesOf(offer)} ${face}`.trim();
    await this.typed(offer, faces);
    const now = offerNamed(this.#page.view, formName(offer));
    const next = now?.form?.throw;
    const isLast = next?.after === faces && this.facesOf(offer) === faces && next.count === 0;
    if (now && isLast) await this.submit(now);
  }

  /** @param {Offer} offer */
  isSecret(offer) {
    return Boolean(this.drafts[formName(offer)]?.[SECRET]);
  }

  /**
   * Like any choice, it holds for one roll.
   * @param {Offer} offer
   */
  toggleSecret(offer) {
    const name = formName(offer);
    this.drafts[name] = { ...this.drafts[name], [SECRET]: !this.isSecret(offer) };
    this.#page.update();
  }

  /** @param {boolean} own */
  chooseOwnDice(own) {
    this.ownDice = own;
    remember("localStorage", OWN_DICE, own);
    for (const draft of Object.values(this.drafts)) delete draft[FACES];
    this.#describe();
  }

  /**
   * Whether a sheet's last roll is spread out. It gives its room to the moves that wait.
   * @param {Panel} who
   */
  showsRoll({ roll }) {
    if (roll?.id === this.#roll.id) return this.#roll.shown;
    return !roll?.old && !this.#page.requests.overdue.length;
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

  /**
   * Sends it as it is drawn. A move that has to wait frees its form for the next.
   * @param {Offer} offer
   */
  async submit(offer) {
    if (this.#submitting) return; // Enter, pressed twice, would spend the same points twice.
    /** @type {[PlayPage, string, OfferedForm | undefined]} */
    const [page, name, form] = [this.#page, formName(offer), offer.form];
    if (form?.barred) return page.tell(form.refused ?? "");
    const shown = Object.fromEntries(form?.fields.map((f) => [f.key, f.value]) ?? []);
    const [inputs, confided] = [{ ...shown, ...form?.fixed }, this.isSecret(offer) || undefined];
    const [draft, words, faces] = [this.drafts[name], this.#words[name], this.facesOf(offer)];
    const wasOpen = name === this.#open;
    // A sheet's standing form stays on the stat that was rolled; all else starts afresh.
    const lasting = offer.spread.flatMap(([preset]) => Object.keys(preset));
    this.drafts[name] = Object.fromEntries(
      lasting.filter((key) => key in shown).map((key) => [key, shown[key]]),
    );
    noteChoices(page, offer, inputs);
    let [isFree, toSee] = [false, ""];
    const free = () => {
      if (isFree) return;
      [isFree, this.#submitting] = [true, false];
      delete this.#words[name];
      if (name === this.#open) this.#close();
    };
    const waits = () => {
      free();
      page.requests.present();
    };
    const made = () => {
      if (!isFree) toSee = `.pa-line[data-id="${CSS.escape(offer.target)}"] .pa-last`;
      free();
    };
    const refused = () => {
      if (words) this.#words[name] ??= words;
      if (isFree && (this.#open || !wasOpen)) return;
      this.drafts[name] = draft ?? {};
      if (isFree) this.#open = name;
    };
    this.#submitting = true;
    await page.act({ ...offer, inputs, confided }, { faces, made, refused, waits });
    if (!isFree) this.#submitting = false;
    this.note();
    if (toSee) page.querySelector(toSee)?.scrollIntoView({ block: "nearest" });
  }

  /** Resolves once the forms are drawn for the drafts: by the engine, or else by the page alone. */
  async #describe() {
    const page = this.#page;
    if (page.requests.isBehind) page.requests.present();
    await Promise.race([page.refresh(), page.requests.fallenBehind()]);
  }

  /**
   * @param {string} name
   * @param {Control} field
   */
  #choose(name, { key, value, options, type }) {
    this.drafts[name] = { ...this.drafts[name], [key]: value };
    const label = type === "choice" && options.find(([option]) => option === value)?.[1];
    if (label) this.#names[name] = { ...this.#names[name], [key]: label };
  }

  /**
   * Dice that were tapped before a call came or went were thrown for another roll.
   * @param {TableView | undefined} before
   * @param {TableView} view
   */
  #forgetOthersDice(before, view) {
    for (const [name, draft] of Object.entries(this.drafts).filter(([, it]) => it[FACES])) {
      const [was, now] = [before, view].map((it) => offerNamed(it, name)?.form);
      if (!was || !now || isSame(was.fixed ?? {}, now.fixed ?? {})) continue;
      delete draft[FACES];
      queueMicrotask(() => this.#describe());
    }
  }

  /**
   * A standing form does not carry a foe of one scene into the next.
   * @param {TableView} view
   */
  #forgetWhatHasGone(view) {
    for (const [name, draft] of Object.entries(this.drafts)) {
      const offer = offerNamed(view, name);
      for (const key of name === this.#open ? [] : Object.keys(this.#names[name] ?? {})) {
        const field = offer?.form?.fields.find((it) => it.key === key);
        if (!field || !isOffered(field, draft[key])) delete draft[key];
      }
    }
  }

  #close() {
    delete this.drafts[this.#open];
    delete this.#names[this.#open];
    [this.#open, this.#described] = ["", undefined];
  }
}

/** Nothing is kept of it, as of a list from a catalogue that has not been fetched. */
const unready = () => barForm({ fields: [], forecast: [] }, t("form.not-ready"));
