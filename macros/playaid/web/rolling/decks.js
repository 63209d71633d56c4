// What the tables on pages have drawn. Like a real deck, one serves all the tables that use it.

/** @type {Map<string, number[]>} The faces of the drawn cards, by game and deck. */
const drawn = new Map();

export class PageDeck {
  #key;
  #name;
  #size;

  /**
   * @param {string | null} game
   * @param {string} key
   * @param {number} size
   */
  constructor(game, key, size) {
    this.#key = key;
    this.#name = `${game ?? ""}/${key}`;
    this.#size = size;
  }

  get drawn() {
    return drawn.get(this.#name) ?? [];
  }

  get left() {
    return this.#size - this.drawn.length;
  }

  /** @param {Telling} telling */
  take({ cards = [] }) {
    const faces = cards.flatMap(({ deck, face }) => (deck === this.#key && face ? [face] : []));
    drawn.set(this.#name, [...this.drawn, ...faces]);
  }

  shuffle() {
    drawn.delete(this.#name);
  }
}
