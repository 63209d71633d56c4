// Private notes: each is a record of its own, by character, beside a game's tables and in none.

import { read, write } from "playaid/storage/database.js";
import { recall, remember } from "playaid/storage/memo.js";

/** @param {string} game */
export const notesKey = (game) => `${game}~notes/`;

/**
 * The writes that add to notes. None takes anything away, so they are safe to repeat.
 * @param {string} game
 * @param {Record<string, string>} more by character
 */
export async function addingNotes(game, more) {
  const added = Object.entries(more).filter(([, text]) => text);
  const stored = added.length ? await read(notesKey(game)) : {};
  return Object.fromEntries(
    added.map(([id, text]) => [notesKey(game) + id, withLines(stored[id] ?? "", text)]),
  );
}

/**
 * @param {string} text
 * @param {string} other those of whose lines are added that the text lacks
 */
function withLines(text, other) {
  if (other.includes(text)) return other;
  return [text, ...other.split("\n").filter((line) => !text.includes(line))].join("\n");
}

export class PrivateNotes {
  /** @type {Record<string, string>} */
  #stored = {};
  /** @type {Record<string, {saw: string, text: string}>} It is noted at once, for the next page. */
  #typed;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #game;

  /** @param {string} game */
  constructor(game) {
    this.#game = game;
    this.#typed = recall("localStorage", notesKey(game)) ?? {};
  }

  /** By character. */
  get all() {
    const typed = Object.entries(this.#typed).map(([id, { text }]) => [id, text]);
    return /** @type {Record<string, string>} */ ({
      ...this.#stored,
      ...Object.fromEntries(typed),
    });
  }

  /**
   * @param {string} id
   * @param {string} text
   */
  type(id, text) {
    this.#typed[id] = { saw: this.#typed[id]?.saw ?? this.#stored[id] ?? "", text };
    remember("localStorage", notesKey(this.#game), this.#typed);
    return this.catchUp();
  }

  /**
   * @param {string} id
   * @param {string} words
   */
  add(id, words) {
    return this.type(id, withLines(this.all[id] ?? "", words));
  }

  /** Saves what has been typed, and reads what other tabs have. */
  catchUp() {
    this.#queue = this.#queue.then(async () => {
      for (const id of Object.keys(this.#typed)) while (!(await this.#save(id)));
      this.#stored = await read(notesKey(this.#game));
    });
    return this.#queue;
  }

  /**
   * What another tab has written meanwhile stays.
   * @param {string} id
   */
  async #save(id) {
    const [key, { saw, text }] = [notesKey(this.#game) + id, this.#typed[id]];
    const now = (await read(key))[""] ?? "";
    const whole = now === saw ? text : withLines(text, now);
    if (!(await write({ [key]: whole || null }, [key, now]))) return false;
    this.#stored[id] = whole;
    if (this.#typed[id].text === text) delete this.#typed[id];
    else this.#typed[id].saw = text;
    remember("localStorage", notesKey(this.#game), this.#typed);
    return true;
  }
}
