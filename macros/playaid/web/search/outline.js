// What is known of every passage without its text: its book, its kind and the headings above it.

/** @type {Record<string, PassageFacts["kind"]>} */
const KINDS = { h: "heading", e: "entry", l: "row", r: "row", n: "named", t: "text" };
/** @type {Record<string, PassageFacts["purpose"]>} */
const PURPOSES = { u: "usual", d: "defining", o: "optional", e: "example" };

export class Outline {
  #marks;
  #stretches;
  /** Each passage's heading, or -1. */
  headings;

  /** @param {IndexFile} index */
  constructor({ outline, stretches }) {
    this.#marks = outline;
    this.#stretches = stretches;
    this.headings = new Int32Array(outline.length / 3);
    let heading = -1;
    for (let number = 0; number < this.headings.length; number++) {
      const depth = outline[number * 3];
      while (heading >= 0 && outline[heading * 3] >= depth) heading = this.headings[heading];
      this.headings[number] = heading;
      if (outline[number * 3 + 1] === "h") heading = number;
    }
  }

  /**
   * @param {number} number
   * @returns {PassageFacts}
   */
  facts(number) {
    const [kind, purpose] = [this.#marks[number * 3 + 1], this.#marks[number * 3 + 2]];
    return { kind: KINDS[kind], purpose: PURPOSES[purpose], stretch: this.stretch(number) };
  }

  /** @param {number} number */
  stretch(number) {
    return /** @type {Stretch} */ (this.#stretches.findLast(({ start }) => start <= number));
  }
}
