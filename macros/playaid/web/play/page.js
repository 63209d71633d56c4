// <playaid-play>: a game's builder, sheets and table. It sends moves, and draws the engine's view.

import { moveOldSeats } from "playaid/live/inbox.js";
import { invitedTo, tableAt } from "playaid/live/opening.js";
import { randomSeed } from "playaid/loading/resources.js";
import { Additions } from "playaid/play/additions.js";
import { offerArrival } from "playaid/play/arrivals.js";
import { openPasted } from "playaid/play/by-post.js";
import { earlyNotice } from "playaid/play/early-notice.js";
import { EarlyView, keepView } from "playaid/play/early-view.js";
import { linkedExample, openExample } from "playaid/play/examples.js";
import { Forms } from "playaid/play/forms.js";
import { frame } from "playaid/play/frame.js";
import { linkedPregen } from "playaid/play/head-start.js";
import { loadPassages } from "playaid/play/passages.js";
import { lastTable, noteTable, Place } from "playaid/play/place.js";
import { SavedTable, saveTable } from "playaid/play/saved-table.js";
import { findAside } from "playaid/play/set-aside.js";
import { listTables, newTableKey } from "playaid/play/table-list.js";
import { Typing } from "playaid/play/typing.js";
import { ASIDE } from "playaid/storage/backup.js";
import { keys, otherTabs } from "playaid/storage/database.js";
import { PrivateNotes } from "playaid/storage/notes.js";
import { keepingFocus } from "playaid/ui/focus.js";
import { showLink } from "playaid/ui/receive.js";
import { openShare, postOptions } from "playaid/ui/share.js";
import { Taps } from "playaid/ui/taps.js";
import { Widget } from "playaid/ui/widget.js";
import { t } from "playaid/words/strings.js";
import { EngineDown, engine, Refusal } from "playaid/worker/engine.js";

/**
 * @typedef {object} Making
 * @property {string} [faces] dice that were thrown elsewhere
 * @property {string} [seed] a move is made only once with it
 * @property {string} [text] names its burst of typing, so that a later edit replaces it
 * @property {() => void} [made]
 * @property {(error: unknown) => void} [refused]
 */

const LOG_PAGE = 20;

export class PlayPage extends Widget {
  table = tableAt(invitedTo(this.dataset.game ?? "") ?? lastTable(this.dataset.game ?? ""));
  /** @type {import("playaid/play/table-list.js").Listed[]} All of this game's on this device. */
  tables = [];
  place = new Place(this.table.key);
  forms = new Forms(this);
  typing = new Typing(this);
  additions = new Additions(this);
  /** @type {TableView | undefined} */
  view;
  notes = new PrivateNotes(this.table.game);
  /** @type {import("playaid/play/set-aside.js").Found[]} It is looked for when Saves is open. */
  aside = [];
  /** @type {string[]} The keys of this table's damaged records. */
  damaged = [];
  /** @type {Telling[]} What the last move made here put in the log. */
  told = [];
  #taps = new Taps(this, () => this.update());
  #logLength = LOG_PAGE;
  /** @type {number | undefined} How many of a journal's pages are wanted, if more than usual. */
  #pages;
  #requests = 0;
  /** Until the engine has answered. */
  #early = this.#earlyView();
  /** @type {string | undefined} The revision of the view. */
  #seen;

  /** The moves that wait for this device's engine. */
  get unsaved() {
    return this.table instanceof SavedTable ? this.table.unsaved : [];
  }

  mount() {
    this.listen(window, "hashchange", () => this.attempt(() => this.#load()));
    const catchUp = () => document.hidden || this.reload();
    this.listen(otherTabs, "message", catchUp);
    this.listen(document, "visibilitychange", catchUp);
    // Another tab notes its view a moment after it has announced the move.
    this.listen(window, "storage", () => this.view || this.#showEarly());
    this.listen(document, "paste", (event) => openPasted(this, event));
    for (const type of ["input", "keydown", "change"]) {
      this.listen(this, type, ({ target }) => this.typing.note(target));
    }
    this.listen(this, "focusout", () => this.typing.endBurst());
    this.listen(document, "click", (event) => this.additions.followTap(event), true);
    this.attempt(() => this.#load());
    loadPassages(this).catch(console.warn);
  }

  /** @param {string} key of another of the game's tables */
  async open(key) {
    const { tab } = this.place;
    this.table = tableAt(key);
    if (key !== invitedTo(this.table.game)) noteTable(this.table.game, key);
    this.place = new Place(key);
    if (tab === "saves") this.place.go({ tab });
    Object.assign(this, { forms: new Forms(this), typing: new Typing(this), told: [] });
    this.additions = new Additions(this);
    // What is on the screen must not be acted on: its moves would go to the other table.
    this.view = undefined;
    this.#early = this.#earlyView();
    await this.attempt(() => this.#load());
  }

  /** @param {string} name */
  async rename(name) {
    await this.#change("rename", { name }, {});
    await this.survey();
  }

  /** Catches up with storage, if something else has written to it. */
  async reload() {
    await Promise.all([this.#showEarly(), this.notes.catchUp()]);
    if (!(await this.table.overtaken())) return this.update();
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
  async act({ move, target, inputs }, how = {}) {
    const action = { move, target, inputs };
    const isSame = (/** @type {{action?: Action}} */ other) =>
      JSON.stringify(other.action) === JSON.stringify(action);
    // The view goes on offering a character who is about to join.
    if (move === "add_pregen" && this.unsaved.some(isSame)) return;
    let { made } = how;
    const request = { action, faces: how.faces, seed: how.seed };
    const done = this.#change("act", request, { ...how, made: () => made?.() });
    // The build knows what a table's first character will look like.
    if (!this.view?.cast.length && (await this.#showEarly())?.sheet) {
      made?.();
      made = undefined;
    }
    await done;
  }

  addRandom() {
    this.#change("random", {}, {});
  }

  undo() {
    const title = t("play.undone", { what: this.view?.undo });
    this.#change("undo", {}, { made: () => this.tell(title) });
  }

  redo() {
    const title = t("play.redone", { what: this.view?.redo });
    this.#change("redo", {}, { made: () => this.tell(title) });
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
    if (tab === "saves") this.survey();
  }

  showEarlier() {
    this.#logLength *= 3;
    this.refresh();
  }

  /** @param {number} [count] */
  showPages(count) {
    this.#pages = count;
    return this.refresh();
  }

  /** With every page of a journal. */
  async print() {
    const [shown, isCut] = [this.#pages, this.view?.sheet?.fields.some(({ earlier }) => earlier)];
    if (isCut) {
      await this.showPages(Number.MAX_SAFE_INTEGER);
      addEventListener("afterprint", () => this.showPages(shown), { once: true });
    }
    window.print();
  }

  /**
   * @param {string} name
   * @param {string} what
   */
  share(name, what, id = "") {
    openShare(name, () => this.prepare(what, id));
  }

  /**
   * The table notes which status, or which of a player's moves, has gone out.
   * @param {string} what
   * @param {string} id
   * @returns {Promise<Share>}
   */
  async prepare(what, id) {
    const { share } = await this.#request("share", { what, id, ...postOptions() });
    this.survey();
    return share;
  }

  /**
   * @param {Parcel} parcel
   * @param {Choice} choice one that the engine has offered for it
   */
  async take(parcel, choice) {
    const { fresh, twins = {} } = await this.#request("take", { parcel, choice });
    for (const [id, knownAs] of Object.entries(twins)) {
      if (this.notes.all[knownAs]) await this.notes.add(id, this.notes.all[knownAs]);
    }
    if (!fresh) return this.survey();
    const key = newTableKey(this.table.game);
    await saveTable(key, fresh, "", randomSeed());
    await this.open(key);
  }

  /** @param {string | Promise<string>} text */
  receive(text) {
    showLink(text, (parcel, dialog) => offerArrival(this, parcel, dialog));
  }

  update() {
    const { pressing } = this.#taps;
    if (!pressing) keepingFocus(this, () => super.update());
    this.typing.resume();
    this.forms.note();
    this.querySelector(".pa-tab")?.setAttribute("aria-busy", `${pressing || this.waiting > 0}`);
  }

  draw() {
    return frame(this);
  }

  notice() {
    const isEarly = this.#early && (this.view || this.stalled) && !this.trouble;
    return isEarly ? earlyNotice(this) : super.notice();
  }

  #earlyView() {
    if (engine.state === "ready" || !(this.table instanceof SavedTable)) return undefined;
    return new EarlyView(this.table, JSON.parse(this.dataset.first ?? ""));
  }

  async #showEarly() {
    const early = this.#early;
    const view = await early?.find(this.place, linkedPregen());
    if (!early || early !== this.#early) return;
    [this.view, this.#seen] = [view, early.revision];
    if (view?.sheet && !view.cast.some(({ id }) => id === this.place.character)) {
      this.place.go({ character: view.sheet.id });
    }
    this.update();
    return view;
  }

  async #followLink() {
    const { hash } = location;
    const pregen = linkedPregen();
    // If the reader has left while the engine loaded, the address is another page's.
    if (!this.isConnected || !(pregen || hash.startsWith("#playaid"))) return;
    // Reloading the page should not open the link again.
    material.rewriteAddress(location.pathname + location.search);
    scrollTo(0, 0); // With a fragment that names no heading, Material keeps the last page's place.
    if (!pregen) return this.receive(hash);
    const seated = this.view?.cast.find((who) => who.pregen === pregen);
    if (seated) return this.show("sheet", seated.id);
    this.place.go({ tab: "sheet" });
    await this.act({ move: "add_pregen", inputs: { pregen } });
  }

  /** Nothing is drawn in between, so a pre-gen's link goes straight to its sheet. */
  async #load() {
    const example = linkedExample();
    if (example !== null) return openExample(this, example);
    try {
      await this.additions.followLink();
      await this.#begin();
      await this.#request("view");
      await this.#followLink();
    } catch (error) {
      // The engine will not have this table, so no move on it could be made.
      if (this.#early && !(error instanceof EngineDown)) this.view = undefined;
      throw error;
    } finally {
      this.survey();
    }
  }

  /** Does what can be done without the engine. */
  async #begin() {
    if (!this.#early) return;
    const [isNew] = await Promise.all([this.#early.isNew(), this.survey()]);
    const pregen = linkedPregen();
    if ((pregen && isNew) || ((await this.#showEarly()) && pregen)) await this.#followLink();
  }

  /** Finds what is stored beside the table itself. */
  async survey() {
    const { key, game } = this.table;
    await moveOldSeats();
    [this.damaged, this.tables] = await Promise.all([
      keys(`${key}/${ASIDE}damaged/`),
      listTables(game),
      this.notes.catchUp(),
    ]);
    this.update();
    if (this.place.tab !== "saves" || this.#early) return;
    this.aside = await findAside(this);
    this.update();
  }

  /**
   * @param {string} op
   * @param {object} request
   * @param {Making} how
   */
  #change(op, request, { made, refused, text }) {
    let isKept = false;
    return this.attempt(async () => {
      if (isKept) return this.#request("view");
      try {
        const reply = await this.#request(op, request, text);
        if (reply?.refusal) throw new Refusal(reply.refusal);
        made?.();
      } catch (error) {
        // The table keeps a move while the engine is down, so trying again must not repeat it.
        isKept = error instanceof EngineDown && this.unsaved.length > 0;
        if (isKept) throw error;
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
   * @param {string} [text]
   * @returns {Promise<any>}
   */
  async #request(op, request, text) {
    const turn = ++this.#requests;
    const { table } = this;
    const asked = this.place.character;
    const { drafts } = this.forms;
    const focus = { character: asked, drafts, log: this.#logLength, pages: this.#pages };
    const whole = { ...request, focus: { ...focus, adding: this.additions.wanted } };
    const how = { text, seen: this.#seen };
    const answer = op === "view" ? table.ask(op, whole) : table.change(op, whole, how);
    if (this.view) this.#early?.touched(this.view);
    const reply = await answer;
    if (!reply && turn === this.#requests) return this.#request("view");
    if (!reply?.view || table !== this.table) return reply;
    this.told = reply.told ?? this.told;
    const shown = reply.view.sheet?.id ?? "";
    if (op !== "view" && shown !== asked && asked === this.place.character) {
      this.place.go({ character: shown });
    }
    // An older view would briefly take back what has been tapped since.
    if (turn !== this.#requests) return reply;
    [this.view, this.#seen, this.#early] = [reply.view, reply.revision, undefined];
    if (reply.revision) keepView(table.game, reply.revision, reply.view);
    this.forms.follow(reply.view);
    this.additions.follow(reply.view);
    return reply;
  }
}

customElements.define("playaid-play", PlayPage);
