// Tells what each passage has of a query's words, by itself.

/** @import { Outline } from "playaid/search/outline.js" */

/** By `Standing` in search/dictionary.py. */
const STANDINGS = [1, 1.2, 1.5, 2, 2, 2.6, 2.6, 1.2];
const [LISTED, IN_NAME, NAME, TERM] = [2, 4, 5, 6];
/** @type {Record<number, number>} For a passage that has the whole query in that way. */
const EXACT = { [NAME]: 3, [TERM]: 2, [LISTED]: 1 };
/** What a word adds for each further sense in which a passage has it. */
const FURTHER = 0.1;
/** No stem is taken to be rarer than this. */
const FEW = 5;

/**
 * @param {Outline} outline
 * @param {Sense[]} senses
 * @param {Query} query
 * @returns {Map<number, Hit>} by the passage's number
 */
export function hitsOf(outline, senses, { words, keywords }) {
  const rarity = rarities(senses, outline.headings.length);
  const most = keywords.map((_, word) => {
    const own = senses.filter((it) => it.from === word && it.to === word + 1 && it.literal);
    return Math.min(...own.map(rarity));
  });
  const [whole, hits] = [words.join(" "), new Map()];
  for (const sense of senses) {
    const [form, , steps] = sense.entry;
    const rare = rarity(sense);
    let place = 0;
    for (const step of steps) {
      place += step;
      const [number, standing] = [place >> 3, place & 7];
      if (sense.game && outline.stretch(number).game !== sense.game) continue;
      /** @type {Hit} */
      const hit = hits.get(number) ?? newHit(outline, number, keywords.length);
      hits.set(number, hit);
      hit.forms.add(form);
      hit.byName ||= standing >= IN_NAME;
      if (form === whole) hit.exact = Math.max(hit.exact, EXACT[standing] ?? 0);
      for (let word = sense.from; word < sense.to; word++) {
        // A rare relative must not count for more than the word itself.
        const value = sense.likeness * STANDINGS[standing] * Math.min(rare, most[word]);
        const known = hit.values[word];
        hit.values[word] = Math.max(known, value) + FURTHER * Math.min(known, value);
        if (sense.literal && standing < TERM) hit.literal.add(word);
      }
    }
  }
  return hits;
}

/**
 * @param {Outline} outline
 * @param {number} number
 * @param {number} count
 * @returns {Hit}
 */
function newHit(outline, number, count) {
  const [values, forms, literal] = [Array(count).fill(0), new Set(), new Set()];
  return { number, ...outline.facts(number), values, forms, literal, byName: false, exact: 0 };
}

/**
 * The fewer passages have a stem, the more it tells.
 * @param {Sense[]} senses
 * @param {number} passages
 * @returns {(sense: Sense) => number}
 */
function rarities(senses, passages) {
  const counts = new Map();
  for (const [, stem, steps] of new Set(senses.map(({ entry }) => entry))) {
    counts.set(stem, (counts.get(stem) ?? FEW) + steps.length);
  }
  return ({ entry }) => Math.log1p(passages / counts.get(entry[1]));
}
