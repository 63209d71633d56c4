// What the tables on pages have drawn. Like a real deck, one serves all the tables that use it,
// in every tab. Cards are stored by id, so an author may add to a deck or reorder it meanwhile.

import { recall, remember } from "playaid/storage/memo.js";

export class PageDeck {
  /** Whether the browser refused to store the last draw. */
  unstored = false;
  #key;
  #name;
  #ids;

  /**
   * @param {string | null} game
   * @param {string} key
   * @param {string[]} ids of its cards, in the order of their faces
   */
  constructor(game, key, ids) {
    this.#key = key;
    this.#name = `drawn/${game ?? ""}/${key}`;
    this.#ids = ids;
  }

  /** @returns {string[]} */
  get #stored() {
    const stored = recall("localStorage", this.#name);
    return Array.isArray(stored) ? stored : [];
  }

  /** Their faces. */
  get drawn() {
    const gone = new Set(this.#stored);
    return this.#ids.flatMap((id, place) => (gone.has(id) ? [place + 1] : []));
  }

  get left() {
    return this.#ids.length - this.drawn.length;
  }

  /**
   * @param {Telling} telling
   * @returns {boolean} false if one of its cards was drawn elsewhere while it was waited for
   */
  take({ cards = [] }) {
    const ids = cards.flatMap(({ deck, face }) =>
      deck === this.#key && face ? [this.#ids[face - 1]] : [],
    );
    const stored = this.#stored;
    if (ids.some((id) => stored.includes(id))) return false;
    this.unstored = !remember("localStorage", this.#name, [...stored, ...ids]);
    return true;
  }

  shuffle() {
    remember("localStorage", this.#name, []);
    this.unstored = false;
  }
}
