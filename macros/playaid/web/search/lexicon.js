// Looks up what the words of a query may mean in this book. `search/dictionary.py` has filed them.

import { fold } from "playaid/words/matching.js";

/** How much a sense counts, where the very word counts 1. */
const LIKENESS = { stem: 0.95, part: 0.8, relative: 0.65, begun: 0.8, longer: 0.3 };
const SHORTEST_TRUNK = 3;
/** India's scripts write most vowels as marks, which folding drops. */
const WITHOUT_VOWELS = /[\u0900-\u0dff]/;
const SHORTEST_PART = 4;
const MOST_ENDINGS = 3;

export class Lexicon {
  #file;
  #groups;
  #grammar;

  /**
   * @param {(name: string) => Promise<any>} file
   * @param {string[]} groups
   * @param {Grammar} grammar
   */
  constructor(file, groups, grammar) {
    this.#file = file;
    this.#groups = groups;
    this.#grammar = grammar;
  }

  /**
   * All but the little ones, unless there are no others.
   * @param {string[]} words
   */
  keywords(words) {
    const keywords = words.filter((word) => !this.#grammar.little.includes(word));
    return keywords.length ? keywords : words;
  }

  /**
   * @param {string[]} words
   * @param {boolean} unfinished the last may be only the start of a word
   * @returns {Promise<Sense[]>}
   */
  async senses(words, unfinished) {
    const stems = await Promise.all(words.map((word) => this.#stems(word)));
    const lookups = words.flatMap((word, from) => [
      ...stems[from].map((stem) => this.#startingWith(stem, from, words, stems)),
      this.#compounds(word, stems[from], from),
      this.#joined(word, words[from + 1], from),
    ]);
    const [last, from] = [words.at(-1), words.length - 1];
    if (unfinished && last) lookups.push(this.#longer(last, from, stems[from].length > 0));
    return (await Promise.all(lookups)).flat();
  }

  /**
   * The words and phrases that begin with a stem and go on as the query does, and their relatives.
   * @param {string} stem
   * @param {number} from
   * @param {string[]} words
   * @param {string[][]} stems
   */
  async #startingWith(stem, from, words, stems) {
    const [entries, relatives] = await this.#group(stem);
    const fits = (/** @type {string} */ phrase) =>
      phrase.startsWith(stem) &&
      phrase
        .split(" ")
        .every((part, nth) => (nth ? stems[from + nth]?.includes(part) : part === stem));
    const end = (/** @type {string} */ phrase) => from + phrase.split(" ").length;
    const own = entries
      .filter((entry) => fits(entry[1]))
      .map((entry) => {
        const isSame = entry[0] === words[from] || entry[0].includes(" ");
        return sense(entry, from, isSame ? 1 : LIKENESS.stem, { to: end(entry[1]) });
      });
    const related = Object.keys(relatives)
      .filter(fits)
      .flatMap((phrase) =>
        relatives[phrase].map(async ([other, game]) =>
          (await this.#withStem(other)).map((entry) =>
            sense(entry, from, LIKENESS.relative, { to: end(phrase), literal: false, game }),
          ),
        ),
      );
    return [...own, ...(await Promise.all(related)).flat()];
  }

  /**
   * The build has stemmed the book's words. Any other form is cut back until it meets one of them.
   * @param {string} word
   */
  async #stems(word) {
    const [entries] = await this.#group(word);
    const known = entries.filter(([form]) => form === word);
    if (known.length) return stemsOf(known);
    for (const trunk of this.#trunks(word)) {
      const [near] = await this.#group(trunk);
      const met = near.filter(
        ([form, stem]) => !form.includes(" ") && this.#meets(trunk, form, stem),
      );
      if (met.length) return stemsOf(met);
    }
    return [];
  }

  /**
   * @param {string} trunk
   * @param {string} form
   * @param {string} stem
   */
  #meets(trunk, form, stem) {
    const rest = form.startsWith(trunk) && form.slice(trunk.length);
    if (stem === trunk || rest === "") return true;
    return rest && this.#grammar.endings.includes(rest) && stem.length <= trunk.length + 1;
  }

  /**
   * A word less its affixes and doubled letters, the longest first.
   * @param {string} word
   */
  #trunks(word) {
    const { endings, fronts, joinsWords } = this.#grammar;
    const behead = (/** @type {string} */ some) =>
      fronts.filter((it) => some.startsWith(it)).map((it) => some.slice(it.length));
    const bare = behead(word).flatMap((it) => [it, ...behead(it)]);
    const respelt = joinsWords ? word.replace(/([AOU])E(?=.)/g, "$1") : word; // As in "Kraeuter".
    let trunks = [word, respelt, ...bare];
    const shortest = SHORTEST_TRUNK - Number(WITHOUT_VOWELS.test(word));
    for (let round = 0; round < MOST_ENDINGS; round++) {
      const shorter = trunks.flatMap((trunk) =>
        endings.filter((it) => trunk.endsWith(it)).map((it) => trunk.slice(0, -it.length)),
      );
      const single = shorter.map((trunk) => trunk.replace(/(.)\1$/, "$1"));
      // The more is cut, the more must be left, or "bagders" would be a form of "bag".
      const enough = [...shorter, ...single].filter((it) => it.length >= shortest + round);
      trunks = [...new Set([...trunks, ...enough])];
    }
    return trunks.filter((it) => it.length >= shortest).sort((a, b) => b.length - a.length);
  }

  /**
   * "Rettungswurf" is found by "Wurf" too.
   * @param {string} word
   * @param {string[]} stems
   * @param {number} from
   */
  async #compounds(word, stems, from) {
    if (!this.#grammar.joinsWords || word.length < SHORTEST_PART) return [];
    const ends = [...new Set([...stems, ...this.#trunks(word)])].map(async (end) => {
      const [entries] = await this.#group(`<${end.slice(-3)}`, 4);
      return entries.filter(
        ([form, stem]) =>
          stem.endsWith(end) && stem.length >= end.length + SHORTEST_TRUNK && !form.includes(" "),
      );
    });
    return (await Promise.all(ends)).flat().map((entry) => sense(entry, from, LIKENESS.part));
  }

  /**
   * "Fire ball" finds "fireball".
   * @param {string} word
   * @param {string | undefined} next
   * @param {number} from
   */
  async #joined(word, next, from) {
    const [near] = next ? await this.#group(word + next) : [[]];
    const stems = stemsOf(near.filter(([form]) => form === word + next));
    const entries = near.filter(([, stem]) => stems.includes(stem));
    return entries.map((entry) => sense(entry, from, LIKENESS.stem, { to: from + 2 }));
  }

  /**
   * @param {string} start
   * @param {number} from
   * @param {boolean} isWord
   */
  async #longer(start, from, isWord) {
    const [entries] = await this.#group(start);
    const likeness = isWord ? LIKENESS.longer : LIKENESS.begun;
    return entries
      .filter(([form]) => form.startsWith(start) && form !== start && !form.includes(" "))
      .map((entry) => sense(entry, from, likeness, { literal: !isWord }));
  }

  /** @param {string} stem */
  async #withStem(stem) {
    const [entries] = await this.#group(stem);
    return entries.filter((entry) => entry[1] === stem);
  }

  /**
   * The file with all that begins as a word does.
   * @param {string} word
   * @returns {Promise<WordsFile>}
   */
  #group(word, length = 3) {
    const letters = [...word.split(" ")[0]].slice(0, length).join("");
    return this.#file(`words-${this.#groups.findLastIndex((first) => first <= letters)}`);
  }

  /**
   * The commonest word of the book that is one slip of the thumb away.
   * @param {string} word
   * @returns {Promise<string | undefined>}
   */
  async guess(word) {
    if (word.length < SHORTEST_PART) return undefined;
    /** @type {string[]} */
    const known = await this.#file("guesses");
    return known.find((it) => Math.abs(it.length - word.length) < 2 && isSlip(word, fold(it)));
  }
}

/** @type {(entry: WordEntry, from: number, likeness: number, unusual?: Partial<Sense>) => Sense} */
const sense = (entry, from, likeness, unusual) => {
  return { entry, from, to: from + 1, likeness, literal: true, ...unusual };
};

/** @param {WordEntry[]} entries */
const stemsOf = (entries) => [...new Set(entries.map(([, stem]) => stem))];

/**
 * Whether one letter is wrong, missing, extra or swapped with the next.
 * @param {string} typed
 * @param {string} meant
 */
function isSlip(typed, meant) {
  let same = 0;
  while (same < typed.length && typed[same] === meant[same]) same++;
  const [one, other] = [typed.slice(same), meant.slice(same)];
  return (
    one.slice(1) === other.slice(1) ||
    one.slice(1) === other ||
    one === other.slice(1) ||
    one[1] + one[0] + one.slice(2) === other
  );
}
