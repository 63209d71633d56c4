// <playaid-play>: a game's builder, sheets and table. It sends moves, and draws the engine's view.

import { html } from "lit-html";
import { moveOldSeats } from "playaid/live/inbox.js";
import { invitedTo, tableAt } from "playaid/live/opening.js";
import { Seat } from "playaid/live/seat.js";
import { idle, randomSeed } from "playaid/loading/resources.js";
import { closeReadNotice } from "playaid/play/bar.js";
import { earlyNotice } from "playaid/play/early-notice.js";
import { lastChoices } from "playaid/play/forms/drafts.js";
import { Forms } from "playaid/play/forms/forms.js";
import { frame } from "playaid/play/frame.js";
import { loadTable } from "playaid/play/loading.js";
import { loadPassages, loadTerms } from "playaid/play/passages.js";
import { lastTable, noteTable, Place } from "playaid/play/place.js";
import { openPasted } from "playaid/play/post/by-post.js";
import { Requests } from "playaid/play/requests.js";
import { saveTable } from "playaid/play/saved-table.js";
import { listTables, newTableKey } from "playaid/play/table-list.js";
import { Typing } from "playaid/play/typing.js";
import { isSame } from "playaid/play/view-parts.js";
import { Additions } from "playaid/play/waiting/additions.js";
import { outboxList } from "playaid/play/waiting/list.js";
import { wordsFor } from "playaid/play/waiting/words.js";
import { followShown, isWatching } from "playaid/showing/following.js";
import { ASIDE } from "playaid/storage/backup.js";
import { keys, otherTabs } from "playaid/storage/database.js";
import { PrivateNotes } from "playaid/storage/notes.js";
import "playaid/ui/entry-brief.js";
import { keepingFocus } from "playaid/ui/focus.js";
import { showLink } from "playaid/ui/receive.js";
import { openShare, postOptions } from "playaid/ui/share.js";
import { Taps } from "playaid/ui/taps.js";
import { Widget } from "playaid/ui/widget.js";
import { t } from "playaid/words/strings.js";

const LOG_PAGE = 20;

export class PlayPage extends Widget {
  table = tableAt(invitedTo(this.dataset.game ?? "") ?? lastTable(this.dataset.game ?? ""));
  /** @type {import("playaid/play/table-list.js").Listed[]} All of this game's on this device. */
  tables = [];
  place = new Place(this.table.key);
  forms = new Forms(this);
  typing = new Typing(this);
  additions = new Additions(this);
  requests = new Requests(this);
  /** @type {TableView | undefined} With what waits, and what has been chosen, written in. */
  view;
  notes = new PrivateNotes(this.table.game);
  /** @type {import("playaid/play/set-aside.js").Found[]} It is looked for when Saves is open. */
  aside = [];
  /** @type {string[]} The keys of this table's damaged records. */
  damaged = [];
  /** @type {Telling[]} What the last move made here put in the log. */
  told = [];
  /** @type {typeof import("playaid/play/seldom.js").seldom | undefined} */
  seldom;
  #taps = new Taps(this, () => this.update());
  /** @type {Promise<unknown> | undefined} */
  #prefetch;
  /** @type {Promise<unknown> | undefined} */
  #terms;
  #logLength = LOG_PAGE;
  /** @type {number | undefined} How many of a journal's pages are wanted, if more than usual. */
  #pages;

  /** The part of the table that the engine is to describe. */
  get focusOfView() {
    return {
      character: this.place.character,
      drafts: this.forms.wanted,
      last: lastChoices(this),
      log: this.#logLength,
      pages: this.#pages,
      adding: this.additions.wanted,
      watch: isWatching(this.table.key) || undefined,
    };
  }

  mount() {
    this.listen(window, "hashchange", () => this.attempt(() => loadTable(this)));
    const catchUp = () => document.hidden || this.reload();
    this.listen(otherTabs, "message", catchUp);
    this.listen(document, "visibilitychange", catchUp);
    // Another tab notes its view a moment after it has announced the move, and shares the outbox.
    this.listen(window, "storage", ({ key }) => {
      if (!this.view) this.requests.showEarly();
      else if (key?.endsWith(`:${this.table.key}/outbox`)) this.requests.redraw();
    });
    this.listen(document, "paste", (event) => openPasted(this, event));
    for (const type of ["input", "keydown", "change"]) {
      this.listen(this, type, ({ target }) => this.typing.note(target));
    }
    this.listen(this, "focusout", () => this.typing.endBurst());
    this.listen(document, "click", (event) => this.additions.followTap(event), true);
    this.style.setProperty("--pa-no-odds", JSON.stringify(t("form.no-odds")));
    this.attempt(() => loadTable(this));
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
    this.requests = new Requests(this);
    await this.attempt(() => loadTable(this));
  }

  /** @param {string} name */
  async rename(name) {
    await this.change("rename", { name });
    await this.survey();
  }

  /** Catches up with storage, if something else has written to it. */
  async reload() {
    await Promise.all([this.requests.showEarly(), this.notes.catchUp()]);
    if (!(await this.table.overtaken())) return this.update();
    this.told = [];
    await this.attempt(() => loadTable(this));
  }

  refresh() {
    return this.attempt(() => this.requests.ask("view"));
  }

  /**
   * @param {Action & Partial<Offer>} chosen it carries the scene that is on show
   * @param {Making} [how]
   */
  async act(chosen, how = {}) {
    const { move, target, inputs, confided, scene = this.view?.scene } = chosen;
    const action = { move, target, inputs, confided, scene };
    const isRepeat = (/** @type {Waiting} */ { action }) =>
      action?.move === move && isSame(action.inputs, inputs);
    // The view goes on offering a character who is about to join.
    if (move === "add_pregen" && this.table.unsaved.some(isRepeat)) return;
    if (!how.text) closeReadNotice(this);
    let { made } = how;
    const request = { action, faces: how.faces };
    const words = how.words ?? wordsFor(this.view, { op: "act", ...request }, chosen);
    const done = this.change("act", request, { ...how, words, made: () => made?.() });
    // The build knows what a table's first character will look like.
    if (!this.view?.cast.length && (await this.requests.showEarly())?.sheet) {
      made?.();
      made = undefined;
    }
    await done;
  }

  /**
   * @param {string} op
   * @param {object} [request]
   * @param {Making} [how]
   */
  change(op, request = {}, how = {}) {
    return this.requests.change(op, request, how);
  }

  addRandom() {
    this.change("random");
  }

  undo() {
    const title = t("play.undone", { what: this.view?.undo });
    this.change("undo", {}, { made: () => this.tell(title) });
  }

  redo() {
    const title = t("play.redone", { what: this.view?.redo });
    this.change("redo", {}, { made: () => this.tell(title) });
  }

  /**
   * A new scene, another's sheet and what follows a hero's end all begin at the top of the page.
   * @param {TableView} before
   * @param {TableView} view after a move of this page's
   */
  bringChangeIntoView(before, view) {
    const hasLeft = before.cast.some((hero) => !view.cast.some(({ id }) => id === hero.id));
    const isAnothers = this.place.tab === "sheet" && before.sheet?.id !== view.sheet?.id;
    if (hasLeft || isAnothers || before.scene !== view.scene) scrollTo(0, 0);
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
    openShare(name, (how) => this.prepare(what, id, how));
  }

  /**
   * The table notes which status, or which of a player's moves, has gone out.
   * @param {string} what
   * @param {string} id
   * @param {object} [how]
   * @returns {Promise<Share>}
   */
  async prepare(what, id, how = {}) {
    const { share } = await this.requests.ask("share", { what, id, ...postOptions(), ...how });
    this.survey();
    return share;
  }

  /**
   * @param {Parcel} parcel
   * @param {Choice} choice one that the engine has offered for it
   */
  async take(parcel, choice) {
    const { fresh, twins = {} } = await this.requests.ask("take", { parcel, choice });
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
    showLink(text, async (parcel, dialog) =>
      (await this.fetchSeldom()).offerArrival(this, parcel, dialog),
    );
  }

  async fetchSeldom() {
    if (this.seldom) return this.seldom;
    const { seldom } = await import("playaid/play/seldom.js");
    this.seldom = seldom;
    this.update();
    return seldom;
  }

  update() {
    const { pressing } = this.#taps;
    if (!pressing) keepingFocus(this, () => super.update());
    this.typing.resume();
    this.forms.note();
    this.querySelector(".pa-tab")?.setAttribute("aria-busy", `${pressing || this.waiting > 0}`);
    followShown(this);
    // Before the network can fail, but not while a player is joining.
    if (this.view?.sheet || !(this.table instanceof Seat))
      this.#prefetch ??= idle().then(() => this.fetchSeldom().catch(console.warn));
    if (this.view && (this.view.sheet || this.place.tab !== "sheet"))
      this.#terms ??= loadTerms(this).catch(() => (this.#terms = undefined));
  }

  draw() {
    return html`${frame(this)}${outboxList(this)}`;
  }

  notice() {
    const isEarly = this.requests.early && (this.view || this.stalled) && !this.trouble;
    return isEarly ? earlyNotice(this) : super.notice();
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
    if (this.place.tab !== "saves") return;
    const { findAside } = await this.fetchSeldom();
    if (this.requests.early) return;
    this.aside = await findAside(this);
    this.update();
  }
}

customElements.define("playaid-play", PlayPage);
