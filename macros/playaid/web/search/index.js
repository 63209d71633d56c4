// Answers a query from the index that the build has made, and fetches only the files that it needs.

import { loadData } from "playaid/loading/resources.js";
import { Lexicon } from "playaid/search/lexicon.js";
import { Outline } from "playaid/search/outline.js";
import { ranked } from "playaid/search/ranking.js";
import { wordsOf } from "playaid/words/matching.js";
import { language } from "playaid/words/strings.js";

const MOST_WORDS = 24;

/** @type {Index | undefined} */
let inUse;

/**
 * Does something with the site's index, and again with a newer one if its files have gone.
 * @template T
 * @param {(index: Index) => Promise<T>} work
 */
export async function withIndex(work) {
  inUse ??= new Index(await loadData("search.json"));
  const tried = inUse;
  try {
    return await work(tried);
  } catch (error) {
    inUse = new Index(await loadData("search.json", true));
    if (inUse.folder === tried.folder) throw error;
    return work(inUse);
  }
}

export class Index {
  #outline;
  #lexicon;
  #textsInAFile;

  /** @param {IndexFile} index */
  constructor(index) {
    const grammar = index.grammars[language] ?? Object.values(index.grammars)[0];
    this.folder = index.folder;
    this.#outline = new Outline(index);
    this.#lexicon = new Lexicon((name) => this.#file(name), index.groups, grammar);
    this.#textsInAFile = index.textsInAFile;
  }

  /** @param {string} name */
  #file(name) {
    return loadData(`${this.folder}/${name}.json`);
  }

  /**
   * @param {string} typed
   * @param {string} game the one that the reader is in, if any
   * @returns {Promise<{found: Found[], unknown: string[]}>} with the words that mean nothing here
   */
  async find(typed, game) {
    const words = wordsOf(typed).slice(0, MOST_WORDS);
    const keywords = this.#lexicon.keywords(words);
    const unfinished = !/\s$/.test(typed) && words.at(-1) === keywords.at(-1);
    const senses = await this.#lexicon.senses(keywords, unfinished);
    const inBook = senses.filter(({ entry: [, , steps] }) => steps.length);
    return {
      found: ranked(this.#outline, senses, { words, keywords, game }),
      unknown: keywords.filter((_, word) => !inBook.some((it) => it.from <= word && word < it.to)),
    };
  }

  /**
   * What the reader may have meant to type, if anything.
   * @param {string} typed
   * @param {string[]} unknown
   */
  async guess(typed, unknown) {
    const mended = typed.split(/([\p{L}\p{M}]+)/u).map(async (piece) => {
      const [word] = wordsOf(piece);
      return (unknown.includes(word) && (await this.#lexicon.guess(word))) || piece;
    });
    const guess = (await Promise.all(mended)).join("");
    return guess === typed ? "" : guess;
  }

  /**
   * @param {Found} found
   * @returns {Promise<Result>}
   */
  async result({ number, stretch, forms }) {
    /** @type {TextsFile} */
    const texts = await this.#file(`texts-${Math.floor(number / this.#textsInAFile)}`);
    const [url, title, anchor, section, name, preview] = texts[number % this.#textsInAFile];
    const words = this.#lexicon.keywords([...new Set([...forms].flatMap((it) => it.split(" ")))]);
    return { ...stretch, url, title, anchor, section, name, preview, words };
  }
}
