// Puts in order the passages that have a query's words.

import { hitsOf } from "playaid/search/hits.js";

/** @import { Outline } from "playaid/search/outline.js" */

// These weights were fitted to players' questions. `tests/browser/questions/` has some.
const KINDS = { heading: 1.2, named: 0.9, text: 1, entry: 1, row: 0.6 };
const PURPOSES = { usual: 1, defining: 1.4, optional: 0.7, example: 0.5 };
const ROLES = { rules: 1, reference: 1.35, play: 1, other: 1 };
/** What a word counts for where it is only near a passage. */
const NEAR = { above: 0.35, higher: 0.5, beside: 0.3, inside: 0.5, often: 0.2 };
/** For each passage of a section but its best. */
const AGAIN = 0.5;
/** A passage's score goes with the share of the words that it has, to this power. */
const COVERAGE = 0.6;
/** Results come in this order of parts, and the reader's own game before the others. */
const PARTS = { rules: 0, reference: 0, play: 1, other: 2 };

/** @typedef {{best: number[], times: number[]}} Section By word, over its running text. */

/**
 * @param {Outline} outline
 * @param {Sense[]} senses
 * @param {Query} query
 * @returns {Found[]} the best first
 */
export function ranked(outline, senses, query) {
  const hits = hitsOf(outline, senses, query);
  const sections = sectionsOf(outline, hits);
  const found = [...hits.values()].map((hit) => scored(hit, outline, hits, sections));
  found.sort((one, other) => other.score - one.score);
  spreadOverSections(found, outline);
  keepOneList(found);
  const count = query.keywords.length;
  const partOf = (/** @type {Found} */ { stretch }) =>
    PARTS[stretch.role] + (query.game && stretch.game !== query.game ? 3 : 0);
  const complete = new Set(found.filter((it) => it.literal.size === count).map(partOf));
  const ranks = found.map((it) => {
    const rank = [
      partOf(it),
      Math.max(0, 1 - it.stretch.boost), // A page that asks to rank low yields even to a mention.
      -it.exact,
      Number(it.exact > 0 && it.stretch.role === "reference"),
      Number(it.had < count && complete.has(partOf(it))),
      -it.score,
      it.number,
    ];
    return { it, rank };
  });
  return ranks.sort((one, other) => compare(one.rank, other.rank)).map(({ it }) => it);
}

/** @param {PassageFacts["kind"]} kind */
const isProse = (kind) => kind === "text" || kind === "named";

/**
 * @param {Outline} outline
 * @param {Map<number, Hit>} hits
 * @returns {Map<number, Section>} by its heading
 */
function sectionsOf(outline, hits) {
  const sections = new Map();
  for (const { number, kind, values } of hits.values()) {
    if (!isProse(kind)) continue;
    const heading = outline.headings[number];
    const section = sections.get(heading) ?? { best: [], times: [] };
    sections.set(heading, section);
    values.forEach((value, word) => {
      section.best[word] = Math.max(section.best[word] ?? 0, value);
      section.times[word] = (section.times[word] ?? 0) + Number(value > 0);
    });
  }
  return sections;
}

/**
 * A passage also has the words of its headings, and a heading those of its text.
 * @param {Hit} hit
 * @param {Outline} outline
 * @param {Map<number, Hit>} hits
 * @param {Map<number, Section>} sections
 * @returns {Found}
 */
function scored(hit, { headings }, hits, sections) {
  const { number, kind, purpose, stretch, values } = hit;
  const isHeading = kind === "heading";
  const section = sections.get(isHeading ? number : isProse(kind) ? headings[number] : NaN);
  let [sum, had] = [0, 0];
  values.forEach((value, word) => {
    let [above, share] = [0, NEAR.above];
    for (let up = headings[number]; up >= 0; up = headings[up], share *= NEAR.higher) {
      above = Math.max(above, share * (hits.get(up)?.values[word] ?? 0));
    }
    const near = (section?.best[word] ?? 0) * (isHeading ? NEAR.inside : NEAR.beside);
    sum += Math.max(value, above, near) * (1 + NEAR.often * Math.log1p(section?.times[word] ?? 0));
    had += Number(value > 0 || above > 0 || (isHeading && near > 0));
  });
  const byKind = purpose === "defining" ? KINDS.heading : KINDS[kind];
  const weight = byKind * PURPOSES[purpose] * ROLES[stretch.role] * stretch.boost;
  return { ...hit, had, score: sum * weight * (had / values.length) ** COVERAGE };
}

/**
 * A section's best passage stands for it, so its others make way. What is named there does not.
 * @param {Found[]} found the best first
 * @param {Outline} outline
 */
function spreadOverSections(found, { headings }) {
  const shown = new Set();
  for (const it of found) {
    if (it.byName && it.kind !== "heading") continue;
    const section = it.kind === "heading" ? it.number : headings[it.number];
    const key = it.kind === "row" || it.kind === "entry" ? -section - 1 : section;
    if (shown.has(key)) it.score *= AGAIN;
    shown.add(key);
  }
}

/**
 * Of the lists that have the very words, each book's best may be all that names the thing.
 * @param {Found[]} found the best first
 */
function keepOneList(found) {
  const books = new Set();
  for (const it of found.filter(({ exact }) => exact === 1)) {
    const isFirst = it.kind !== "row" && it.purpose !== "example" && !books.has(it.stretch.book);
    if (isFirst) books.add(it.stretch.book);
    else it.exact = 0;
  }
}

/**
 * @param {number[]} one
 * @param {number[]} other
 */
function compare(one, other) {
  const place = one.findIndex((value, nth) => value !== other[nth]);
  return place < 0 ? 0 : one[place] - other[place];
}
