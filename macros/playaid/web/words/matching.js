// Compares words as a reader would: letter case, accents and punctuation do not count.

/** Scripts that put no spaces between words. Each of their characters counts as one. */
const UNSPACED = ["Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar"]
  .map((script) => `\\p{sc=${script}}`)
  .join("");
export const WORD = new RegExp(
  `[${UNSPACED}]\\p{M}*|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`,
  "gu",
);

/** @type {Record<string, string>} Letters that Unicode keeps apart, and typists do not. */
const PLAIN = { Æ: "AE", Œ: "OE", Ø: "O", Ł: "L", Đ: "D", ك: "ک", ي: "ی", ى: "ی", ة: "ه" };

/** @param {string} text */
export function fold(text) {
  const bare = text
    .normalize("NFKD")
    .replace(/[\p{M}ـ]/gu, "")
    .toUpperCase();
  return bare.replace(/[ÆŒØŁĐكيىة]/g, (letter) => PLAIN[letter]);
}

/**
 * @param {string} text
 * @returns {string[]} folded
 */
export function wordsOf(text) {
  return fold(text).match(WORD) ?? [];
}
