// Keeps the engine's table and the stored one the same. Storage is the truth: a new worker, or a
// move made in another tab, only means reading it again.

import { engine } from "playaid/engine.js";
import { randomSeed } from "playaid/resources.js";
import { REVISION } from "playaid/storage/backup.js";
import { read, write } from "playaid/storage/database.js";
import { t } from "playaid/strings.js";

const MOST_TRIES = 20;

export class SavedTable {
  /** @type {string | undefined} Of the records that the engine was last given or has made. */
  #revision;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #prefix;

  /** @param {string} game */
  constructor(game) {
    this.game = game;
    this.#prefix = `${game}/`;
  }

  /**
   * Asks the engine about the table, in turn, and saves whatever that changes.
   * @param {string} op
   * @param {object} request
   */
  ask(op, request) {
    return this.#inTurn(() => this.#ask({ op, ...request }));
  }

  /**
   * Like `ask`, for a move. Its seed stays the same if it has to be made again.
   * @param {string} op
   * @param {object} request
   * @param {() => boolean} [outdated] whether to skip it when its turn comes, and give no reply
   */
  change(op, request, outdated) {
    const move = { op, ...request, seed: randomSeed() };
    return this.#inTurn(async () => (outdated?.() ? undefined : this.#ask(move)));
  }

  /** Whether storage differs from the engine's table. If so, the next request reads it again. */
  overtaken() {
    return this.#inTurn(async () => {
      const stored = (await read(this.#prefix + REVISION))[""] ?? "";
      if (stored !== this.#revision) this.#revision = undefined;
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

  /** @param {Record<string, any>} request */
  async #ask(request) {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      if (this.#revision === undefined && !(await this.#open())) continue;
      const reply = await engine.call({ ...request, game: this.game, revision: this.#revision });
      if (reply.unopened) this.#revision = undefined;
      else if (!reply.writes || (await this.#save(reply.writes, request.seed))) return reply;
    }
    throw new Error(t("widget.failed"));
  }

  async #open() {
    const { [REVISION]: revision = "", ...stored } = await read(this.#prefix);
    const seed = randomSeed();
    const { writes } = await engine.call({ op: "open", game: this.game, stored, revision, seed });
    this.#revision = revision;
    return Object.keys(writes).length === 0 || this.#save(writes, seed);
  }

  /**
   * @param {Record<string, string | null>} writes
   * @param {string} revision
   */
  async #save(writes, revision) {
    const saved = await saveGame(this.game, writes, this.#revision ?? "", revision);
    this.#revision = saved ? revision : undefined;
    return saved;
  }
}

/**
 * Writes a game's records, unless they have changed since revision `before`.
 * @param {string} game
 * @param {Record<string, string | null>} writes
 * @param {string} before
 * @param {string} after
 */
export function saveGame(game, writes, before, after) {
  const entries = Object.entries({ ...writes, [REVISION]: after });
  const keyed = Object.fromEntries(entries.map(([key, text]) => [`${game}/${key}`, text]));
  return write(keyed, [`${game}/${REVISION}`, before]);
}
