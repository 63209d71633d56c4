// A seat at someone else's live table. To the page it is a table like any other, but the GM's engine
// answers, and this device needs none.

import { live } from "playaid/build.js";
import { keepStatus, keepTyped } from "playaid/live/inbox.js";
import { attended, SharedMemo } from "playaid/live/shared-memo.js";
import { randomSeed, release } from "playaid/loading/resources.js";
import { gameOf } from "playaid/play/table-list.js";
import { t } from "playaid/words/strings.js";
import { Refusal } from "playaid/worker/engine.js";

/** @import { Guest } from "playaid/live/guest.js" */
/** @typedef {{number: number, move?: string, resolve: (reply: any) => void, reject: (error: Error) => void}} Waiter */

/** Milliseconds in which further typing joins an edit. */
const TYPING = 300;

const NO_SEAT = {
  joined: false,
  /** As in its link. */
  invitation: "",
  /** @type {import("playaid/live/keys.js").KeyPair | undefined} */
  keys: undefined,
  /** @type {SentMove[]} Each stays here until the GM has answered it. */
  moves: [],
  confiding: false,
};
/** @type {{release?: string, view?: Tagged<TableView>}} */
const NO_COPY = {};

/** A live seat. Its events are "change", "view", "news" with tellings, and "refused" with why. */
export class Seat extends EventTarget {
  /** @type {Reply["about"]} */
  about;
  /** @type {Guest | undefined} */
  #guest;
  /** @type {Promise<unknown> | undefined} */
  #connecting;
  /** @type {Waiter[]} */
  #waiters = [];
  /** @type {Letter["focus"]} */
  #focus = {};
  /** @type {object | undefined} */
  #question;
  #number = 1;
  #answered = 0;
  #copyNote;
  #copy;

  /** @param {string} key */
  constructor(key) {
    super();
    this.key = key;
    this.game = gameOf(key);
    this.note = new SharedMemo(`seat/${key}`, NO_SEAT);
    this.#copyNote = new SharedMemo(`copy/${key}`, NO_COPY);
    const kept = this.#copyNote.read();
    this.#copy = { view: kept.release === release ? kept.view : undefined, status: "" };
  }

  get state() {
    return this.note.read().joined ? (this.#guest?.state ?? "connecting") : "invited";
  }

  /** Nothing leaves the site before an invitation has been accepted. */
  async connect() {
    const { joined, invitation, keys } = this.note.read();
    if (!joined || !keys) return;
    attended.write({ [this.key]: Date.now() });
    this.#connecting ??= import("playaid/live/guest.js").then(async ({ Guest }) => {
      this.#guest = await Guest.open(invitation, keys, {
        letter: () => this.#letter(),
        reply: (reply) => this.#take(reply),
        changed: () => this.#changed(),
      });
    });
    await this.#connecting.catch((error) => {
      this.#connecting = undefined;
      throw error;
    });
  }

  async disconnect() {
    await this.#connecting;
    this.#guest?.close();
    this.#guest = this.#connecting = undefined;
    this.#copy.status = "";
  }

  /**
   * @param {string} op
   * @param {any} request
   */
  async ask(op, { focus, parcel }) {
    if (op === "offer") return offer(parcel);
    if (JSON.stringify(focus) !== JSON.stringify(this.#focus)) this.#write(focus);
    return this.#answer();
  }

  /**
   * @param {string} op
   * @param {any} request
   */
  async change(op, { focus, seed, ...request }) {
    if (op === "share") return this.#put(request);
    if (op === "take") return this.#send(brought(request.parcel), focus);
    return this.#send({ op, ...request }, focus, seed);
  }

  /** @param {object} turn the moves that its player has made alone since they left */
  bringMoves(turn) {
    return this.#send({ op: "post", turn }, this.#focus);
  }

  async overtaken() {
    return false;
  }

  /**
   * @param {Omit<SentMove, "id">} parts
   * @param {Letter["focus"]} focus
   * @param {string} [seed] only names it, since the GM's device throws the dice
   */
  #send(parts, focus, seed = randomSeed()) {
    const { moves, confiding } = this.note.read();
    const move = { ...parts, id: seed.slice(0, 12), confided: confiding };
    const typed = burstOf(move);
    keepTyped(this.key, move);
    const all = [
      ...moves.filter((it) => !typed || it !== moves.at(-1) || burstOf(it) !== typed),
      move,
    ];
    if (this.state === "removed") throw new Refusal(t("live.removed"));
    if (all.length > live.waiting) throw new Refusal(t("live.too-many", { most: live.waiting }));
    if (new Blob([JSON.stringify(all)]).size > live.bytes * 0.8)
      throw new Refusal(t("live.too-big"));
    this.note.write({ moves: all });
    this.#write(focus, typed ? TYPING : 0);
    return this.#answer(move.id);
  }

  /** @param {object} question */
  async #put(question) {
    this.#question = question;
    this.#write(this.#focus);
    const { answer } = await this.#answer();
    if (this.#question === question) this.#question = undefined;
    if (!answer?.ok) throw new Refusal(answer?.refused ?? t("live.needs-gm"));
    return answer.ok;
  }

  /** @param {Letter["focus"]} focus */
  #write(focus, delay = 0) {
    this.#focus = structuredClone(focus);
    this.#number++;
    this.#guest?.write(delay);
  }

  /**
   * The view once the GM has caught up. With the GM out of reach, it is the last one at once.
   * @param {string} [move]
   * @returns {Promise<{view: TableView, answer?: Reply["answer"]}>}
   */
  #answer(move) {
    return new Promise((resolve, reject) => {
      this.#waiters.push({ number: this.#number, move, resolve, reject });
      this.#settle({});
      if (move) this.dispatchEvent(new Event("change"));
    });
  }

  /**
   * @param {Reply} reply
   * @returns {Waiter[]} those that have had their answer
   */
  #settle({ answers = {}, answer }) {
    const view = this.#view();
    const isDone = (/** @type {Waiter} */ it) =>
      it.number <= this.#answered || this.state !== "here";
    const done = view ? this.#waiters.filter(isDone) : [];
    this.#waiters = this.#waiters.filter((it) => !done.includes(it));
    for (const { move = "", resolve, reject } of done) {
      if (answers[move]) reject(new Refusal(answers[move]));
      else resolve({ view, answer });
    }
    return done;
  }

  /** What is typed shows although it waits. */
  #view() {
    const view = structuredClone(this.#copy.view?.content);
    for (const { action } of view?.sheet ? this.note.read().moves : []) {
      if (action?.move === "edit" && view?.sheet)
        showEdit(view.sheet.id, view.sheet.fields, action);
    }
    return view;
  }

  #letter() {
    const has = { view: this.#copy.view?.tag ?? "", status: this.#copy.status };
    const { moves } = this.note.read();
    return { number: this.#number, focus: this.#focus, moves, question: this.#question, has };
  }

  /** @param {Reply} reply */
  #take(reply) {
    const { answers = {}, view = this.#copy.view, status, news } = reply;
    const { moves, joined, keys } = this.note.read();
    if (!joined) return void this.disconnect(); // Another tab has left.
    const answered = moves.filter(({ id }) => id in answers);
    if (answered.length) this.note.write({ moves: moves.filter((it) => !answered.includes(it)) });
    // A new character's sheet opens, and the next letter must not close it again.
    if (answered.length && reply.number === this.#number) {
      this.#focus.character = view?.content.sheet?.id ?? "";
    }
    this.about = reply.about ?? this.about;
    this.#answered = Math.max(this.#answered, reply.number ?? 0);
    this.#copy = { view, status: status?.tag ?? this.#copy.status };
    if (reply.view) this.#copyNote.write({ release, view });
    if (status && keys) keepStatus(this.key, keys, status.content);
    if (status) attended.write({ [this.key]: Date.now() });

    const done = this.#settle(reply);
    if (news) this.dispatchEvent(new CustomEvent("news", { detail: news }));
    if (!done.length && (reply.view || answered.length)) this.dispatchEvent(new Event("view"));
    for (const { id } of answered) {
      if (!answers[id] || done.some(({ move }) => move === id)) continue;
      this.dispatchEvent(new CustomEvent("refused", { detail: answers[id] }));
    }
  }

  #changed() {
    this.#settle({});
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {SentMove} move */
const burstOf = ({ action }) => action?.inputs?.burst;

/**
 * @param {string} id of whatever has these fields
 * @param {Control[]} fields
 * @param {Action} edit
 */
function showEdit(id, fields, edit) {
  const { target, inputs = {} } = edit;
  for (const field of fields) {
    if (id === target && field.key === inputs.key) field.value = inputs.value;
    for (const thing of field.things ?? []) showEdit(thing.id, thing.tracked ?? [], edit);
    for (const page of field.type === "journal" ? field.value : []) {
      if (page[0] === target) page[2] = inputs.value;
    }
  }
}

/** @param {Parcel} parcel */
function offer({ kind, data }) {
  if (kind !== "character") throw new Refusal(t("live.leave-first"));
  const name = String(data.values.name ?? "");
  return { title: name, lines: [], warnings: [], choices: [{ label: t("live.bring", { name }) }] };
}

/**
 * A private note that format 2 kept on it stays here.
 * @param {{format?: number, data: any}} record a character, as a file or a save holds it
 */
function brought({ format, data: { note: _private, ...data } }) {
  return { op: "bring", record: { format, data } };
}
