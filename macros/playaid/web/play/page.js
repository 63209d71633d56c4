// <playaid-play>: a game's builder, sheets and table. It sends moves, and draws the engine's view.

import { offerArrival } from "playaid/play/arrivals.js";
import { Forms } from "playaid/play/forms.js";
import { frame } from "playaid/play/frame.js";
import { Place } from "playaid/play/place.js";
import { SavedTable } from "playaid/play/saved-table.js";
import { Typing } from "playaid/play/typing.js";
import { ASIDE } from "playaid/storage/backup.js";
import { otherTabs, read } from "playaid/storage/database.js";
import { t } from "playaid/strings.js";
import { keepingFocus } from "playaid/ui/focus.js";
import { showLink } from "playaid/ui/receive.js";
import { openShare } from "playaid/ui/share.js";
import { Taps } from "playaid/ui/taps.js";
import { Widget } from "playaid/ui/widget.js";

/**
 * @typedef {object} Making
 * @property {string} [faces] dice that were thrown elsewhere
 * @property {() => boolean} [outdated] whether a later move makes this one needless
 * @property {() => void} [made]
 * @property {(error: unknown) => void} [refused]
 */

const LOG_PAGE = 20;

export class PlayPage extends Widget {
  table = new SavedTable(this.dataset.game ?? "");
  place = new Place(this.table.game);
  forms = new Forms(this);
  typing = new Typing(this);
  /** @type {TableView | undefined} */
  view;
  /** @type {Record<string, string>} Damaged or replaced records, by key. */
  aside = {};
  /** @type {Card[]} What the last move made here put in the log. */
  told = [];
  #taps = new Taps(this, () => this.update());
  #logLength = LOG_PAGE;
  #requests = 0;
  #followingLink = false;

  mount() {
    this.listen(window, "hashchange", () => this.attempt(() => this.#followLink()));
    const catchUp = () => document.hidden || this.reload();
    this.listen(otherTabs, "message", catchUp);
    this.listen(document, "visibilitychange", catchUp);
    this.typing.resume();
    this.attempt(() => this.#load());
  }

  /** Catches up with storage, if something else has written to it. */
  async reload() {
    if (!(await this.table.overtaken())) return;
    this.told = [];
    await this.attempt(() => this.#load());
  }

  refresh() {
    return this.attempt(() => this.#request("view"));
  }

  /**
   * @param {Action} action
   * @param {Making} [how]
   */
  act({ move, target, inputs }, how = {}) {
    return this.#change("act", { action: { move, target, inputs }, faces: how.faces }, how);
  }

  addRandom() {
    this.#change("random", {}, {});
  }

  undo() {
    const title = t("play.undone", { what: this.view?.undo });
    this.#change("undo", {}, { made: () => this.tell(title) });
  }

  /** @param {string} title something that has happened but is not in the log */
  tell(title) {
    this.told = [{ title }];
    this.update();
  }

  /**
   * @param {Place["tab"]} tab
   * @param {string} [character]
   */
  show(tab, character = this.place.character) {
    this.place.go({ tab, character });
    scrollTo(0, 0);
    if (this.view) this.refresh();
    else this.update();
  }

  showEarlier() {
    this.#logLength *= 3;
    this.refresh();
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

  update() {
    const { pressing } = this.#taps;
    if (!pressing) keepingFocus(this, () => super.update());
    this.querySelector(".pa-tab")?.setAttribute("aria-busy", `${pressing || this.waiting > 0}`);
    // The bar grows to show a refusal, and a form's button has to stay clear of it.
    this.style.setProperty("--bar", `${this.querySelector(".pa-bar")?.clientHeight ?? 0}px`);
  }

  draw() {
    return frame(this);
  }

  async #followLink() {
    const { hash } = location;
    const pregen = new URLSearchParams(hash.slice(1)).get("pregen");
    // If the reader has left while the engine loaded, the address is another page's.
    if (!this.isConnected || !this.view || !(pregen || hash.startsWith("#playaid"))) return;
    // Reloading the page should not open the link again.
    history.replaceState(history.state, "", location.pathname + location.search);
    scrollTo(0, 0); // With a fragment that names no heading, Material keeps the last page's place.
    if (!pregen) return this.receive(hash);
    const seated = this.view.cast.find((who) => who.pregen === pregen);
    if (seated) return this.show("sheet", seated.id);
    if (this.#followingLink) return;
    this.#followingLink = true;
    this.place.go({ tab: "sheet" });
    try {
      await this.#request("act", { action: { move: "add_pregen", inputs: { pregen } } });
    } finally {
      this.#followingLink = false;
    }
  }

  /** Nothing is drawn in between, so a pre-gen's link goes straight to its sheet. */
  async #load() {
    try {
      await this.#request("view");
      await this.#followLink();
    } finally {
      read(`${this.table.game}/${ASIDE}`).then((aside) => {
        this.aside = aside;
        this.update();
      });
    }
  }

  /**
   * @param {string} op
   * @param {object} request
   * @param {Making} how
   */
  #change(op, request, { made, refused, outdated }) {
    return this.attempt(async () => {
      try {
        await this.#request(op, request, outdated);
        made?.();
      } catch (error) {
        refused?.(error);
        // The control that was refused already shows its new value.
        await this.#request("view").catch(() => {});
        throw error;
      }
    });
  }

  /**
   * @param {string} op
   * @param {object} [request]
   * @param {() => boolean} [outdated]
   */
  async #request(op, request, outdated) {
    const turn = ++this.#requests;
    const asked = this.place.character;
    const focus = { character: asked, drafts: this.forms.drafts, log: this.#logLength };
    const whole = { ...request, focus };
    const reply = await (op === "view"
      ? this.table.ask(op, whole)
      : this.table.change(op, whole, outdated));
    if (!reply) return;
    this.told = reply.told ?? this.told;
    const shown = reply.view.sheet?.id ?? "";
    if (op !== "view" && shown !== asked && asked === this.place.character) {
      this.place.go({ character: shown });
    }
    // An older view would briefly take back what has been tapped since.
    if (turn !== this.#requests) return;
    this.view = reply.view;
    this.forms.follow(reply.view);
  }
}

customElements.define("playaid-play", PlayPage);
