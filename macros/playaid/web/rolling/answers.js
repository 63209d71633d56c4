// Rolls without the engine: throw fair dice, and look up what the engine said of them at build time.

import { engine } from "playaid/engine.js";
import { loadData, randomSeed } from "playaid/resources.js";

/**
 * @param {Answers} answers
 * @returns {Card}
 */
export function lookUp(answers) {
  if ("card" in answers) return answers.card;
  const { faces, count, hands } = answers;
  const hand = Array.from({ length: count }, () => faces[fairIndex(faces.length)]);
  return lookUp(hands[hand.sort((one, other) => one - other).join(" ")]);
}

/**
 * Rolls dice or a table that the build has published.
 * @param {string} source
 * @param {string} [faces] dice that were thrown elsewhere
 * @returns {Promise<Card>}
 */
export async function rollSource(source, faces = "") {
  const { request, answers } = await loadData(source);
  if (answers && !faces.trim() && engine.state !== "ready") return lookUp(answers);
  return engine.call({ op: "roll", seed: randomSeed(), faces, ...request });
}

/** @param {number} length */
function fairIndex(length) {
  // Numbers past the last whole multiple of the length would favour the first faces.
  const limit = 2 ** 32 - (2 ** 32 % length);
  for (;;) {
    const [number] = crypto.getRandomValues(new Uint32Array(1));
    if (number < limit) return number % length;
  }
}
