// Finds in a text the words that a search has matched.

import { fold, WORD } from "playaid/words/matching.js";

const HYPHENATED = new RegExp(`(?:${WORD.source})(?:-(?:${WORD.source}))*`, "gu");

/**
 * Cuts a text so that every second piece is one of those words.
 * @param {string} text
 * @param {string[]} wanted folded
 */
export function splitAt(text, wanted) {
  const pieces = [];
  let done = 0;
  for (const { 0: word, index } of text.matchAll(HYPHENATED)) {
    const isWhole = wanted.includes(fold(word.replaceAll("-", "")));
    for (const part of isWhole ? [{ 0: word, index: 0 }] : word.matchAll(WORD)) {
      if (!isWhole && !wanted.includes(fold(part[0]))) continue;
      pieces.push(text.slice(done, index + part.index), part[0]);
      done = index + part.index + part[0].length;
    }
  }
  return [...pieces, text.slice(done)];
}
