// Keeps the engine's table and the stored one the same. Storage is the truth: a new worker, or a
// move made in another tab, only means reading it again.

import { randomSeed } from "playaid/loading/resources.js";
import { Backlog } from "playaid/play/backlog.js";
import { gameOf } from "playaid/play/table-list.js";
import { MADE, REVISION } from "playaid/storage/backup.js";
import { read, write } from "playaid/storage/database.js";
import { addingNotes } from "playaid/storage/notes.js";
import { t } from "playaid/words/strings.js";
import { EngineDown, engine } from "playaid/worker/engine.js";

/** @import { Move } from "playaid/play/backlog.js" */

const MOST_TRIES = 20;
const SEEDS_KEPT = 50;
/** Any other change is the answer to a dialog, which no later page would have open. */
const OUTLAST_THE_PAGE = ["act", "random", "undo", "redo"];

export class SavedTable {
  /** @type {string | undefined} Of the records that the engine was last given or has made. */
  #revision;
  /** @type {string[]} The seeds of the latest moves in those records. */
  #made = [];
  /** @type {Telling[]} What came of moves for which nobody was waiting any more. */
  #news = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #prefix;
  #backlog;

  /** @param {string} key under which it is stored */
  constructor(key) {
    this.key = key;
    this.game = gameOf(key);
    this.#prefix = `${key}/`;
    this.#backlog = new Backlog(key);
  }

  /** The moves that are still to be made. */
  get unsaved() {
    return this.#backlog.moves;
  }

  /**
   * Asks the engine about the table, in turn, and saves whatever that changes.
   * @param {string} op
   * @param {object} request
   */
  ask(op, request) {
    return this.#after(this.unsaved, op === "view", () => this.#ask({ op, ...request }));
  }

  /**
   * Like `ask`, for a move. It is made once, by this page or a later one. There is no reply if it
   * has been made elsewhere, or replaced.
   * @param {string} op
   * @param {Record<string, any>} request
   * @param {{text?: string, seen?: string}} [how] its burst of typing, and the revision on show
   */
  change(op, request, { text, seen } = {}) {
    const earlier = this.unsaved;
    const plain = { op, ...request, seed: request.seed ?? randomSeed() };
    if (!OUTLAST_THE_PAGE.includes(op)) return this.#after(earlier, true, () => this.#ask(plain));
    // Undo and Redo do what their buttons named, or nothing.
    const after = ["undo", "redo"].includes(op) ? (earlier.at(-1)?.seed ?? seen) : undefined;
    const move = { ...plain, text, after };
    this.#backlog.add(move);
    return this.#after(earlier, true, () => this.#make(move));
  }

  /** Whether storage differs from the engine's table. If so, the next request reads it again. */
  overtaken() {
    return this.#inTurn(async () => {
      if ((await storedRevision(this.key)) !== this.#revision) this.#revision = undefined;
      return this.#revision === undefined;
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * Moves keep their order, even those that an earlier page or a failed engine has left unmade.
   * @param {Move[]} earlier
   * @param {boolean} isForThePage its reply is shown, and so can tell what came of those
   * @param {() => Promise<any>} work
   */
  #after(earlier, isForThePage, work) {
    return this.#inTurn(async () => {
      const unmade = earlier.filter((it) => this.unsaved.some(({ seed }) => seed === it.seed));
      for (const move of unmade) {
        try {
          this.#news.push(...((await this.#make(move))?.told ?? []));
        } catch (error) {
          if (error instanceof EngineDown || !(error instanceof Error)) throw error;
          this.#news.push({ title: t("early.refused", { why: error.message }) });
        }
      }
      const reply = await work();
      if (!isForThePage || !reply?.view) return reply;
      if (this.#news.length) reply.told = [...this.#news.splice(0), ...(reply.told ?? [])];
      return { ...reply, revision: this.#revision };
    });
  }

  /** @param {Move} move */
  async #make(move) {
    const { text, after, tries, ...request } = move;
    const isDue = () => {
      if (!this.#backlog.holds(move) || this.#made.includes(move.seed)) return false;
      if (after !== undefined && after !== this.#revision) throw new Error(t("early.outdated"));
      if (!this.#backlog.mayTry(move)) throw new Error(t("engine.fault"));
      return true;
    };
    try {
      const { move: name, target = "", inputs } = move.action ?? {};
      // Format 2 wrote a private note by a move.
      if (name === "jot")
        await write(await addingNotes(this.game, { [target]: `${inputs?.value}` }));
      const reply = name === "jot" ? undefined : await this.#ask(request, isDue);
      this.#backlog.remove(move);
      return reply;
    } catch (error) {
      if (!(error instanceof EngineDown)) this.#backlog.remove(move);
      throw error;
    }
  }

  /**
   * @param {Record<string, any>} request
   * @param {() => boolean} [isDue] asked of the table as it was last read
   */
  async #ask(request, isDue = () => true) {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      if (this.#revision === undefined && !(await this.#open())) continue;
      if (!isDue()) return;
      const reply = await engine.call({ ...request, game: this.game, revision: this.#revision });
      if (reply.unopened) this.#revision = undefined;
      else if (!reply.writes || (await this.#save(reply.writes, request.seed))) return reply;
    }
    throw new Error(t("widget.failed"));
  }

  async #open() {
    const { [REVISION]: revision = "", [MADE]: made, ...stored } = await read(this.#prefix);
    const seed = randomSeed();
    const { game } = this;
    const { writes, notes } = await engine.call({ op: "open", game, stored, revision, seed });
    [this.#revision, this.#made] = [revision, made?.split(" ") ?? []];
    return !Object.keys(writes).length || this.#save(writes, seed, await addingNotes(game, notes));
  }

  /**
   * @param {Record<string, string | null>} writes
   * @param {string} revision
   * @param {Record<string, string>} [beside]
   */
  async #save(writes, revision, beside) {
    const made = [...this.#made, revision].slice(-SEEDS_KEPT);
    const all = { ...writes, [MADE]: made.join(" ") };
    const saved = await saveTable(this.key, all, this.#revision ?? "", revision, beside);
    [this.#revision, this.#made] = [saved ? revision : undefined, made];
    return saved;
  }
}

/** @param {string} table its key */
export async function storedRevision(table) {
  return (await read(`${table}/${REVISION}`))[""] ?? "";
}

/**
 * Writes a table's records, unless they have changed since revision `before`.
 * @param {string} table its key
 * @param {Record<string, string | null>} writes
 * @param {string} before
 * @param {string} after
 * @param {Record<string, string>} [beside] records of no table, which are saved with it or not at all
 */
export function saveTable(table, writes, before, after, beside) {
  const entries = Object.entries({ ...writes, [REVISION]: after });
  const keyed = Object.fromEntries(entries.map(([key, text]) => [`${table}/${key}`, text]));
  return write({ ...beside, ...keyed }, [`${table}/${REVISION}`, before]);
}
