// The links from play to the book: a thing's to the passage that tells of it, and those of terms.

import { html } from "lit-html";
import { idle, loadData, siteRoot } from "playaid/loading/resources.js";
import { t } from "playaid/words/strings.js";

/** @type {Map<string | undefined, Record<string, string>>} Addresses by `kind/id`, for each file. */
const loaded = new Map();

/**
 * They are apart from the catalogues, so that a sheet shows without those.
 * @param {PlayPage} page
 */
export async function loadPassages(page) {
  const { passages } = page.dataset;
  if (!passages || loaded.has(passages)) return;
  loaded.set(passages, await loadData(passages));
  page.update();
}

/** @param {PlayPage} page */
export async function loadTerms({ dataset: { terms } }) {
  await idle();
  if (terms) await (await import("playaid/play/terms.js")).linkTerms(terms);
}

/**
 * @param {PlayPage} page
 * @param {Panel} thing
 */
export function passageLink(page, { entry = "" }) {
  const address = loaded.get(page.dataset.passages)?.[entry];
  if (!address) return undefined;
  const { href } = new URL(`.${address}`, siteRoot);
  return html`<p class="pa-passage"><a href=${href}>${t("add.passage")}</a></p>`;
}
