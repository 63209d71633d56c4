// Opens an example of play from the book as another table, and keeps the reader's own a tap away.

import { html, nothing } from "lit-html";
import { examples } from "playaid/build.js";
import { loadData, randomSeed } from "playaid/loading/resources.js";
import { Place } from "playaid/play/place.js";
import { SavedTable, saveTable, storedRevision } from "playaid/play/saved-table.js";
import { listTables, newTableKey } from "playaid/play/table-list.js";
import { recall, remember } from "playaid/storage/memo.js";
import { plainButton, quietButton } from "playaid/ui/controls.js";
import { t } from "playaid/words/strings.js";
import { EngineDown, engine } from "playaid/worker/engine.js";

/** @type {WeakMap<PlayPage, Promise<void>>} A page loads again whenever it comes into sight. */
const openings = new WeakMap();

export function linkedExample() {
  return new URLSearchParams(location.hash.slice(1)).get("example");
}

/**
 * @param {PlayPage} page
 * @param {string} example its key
 */
export function openExample(page, example) {
  const opening = openings.get(page) ?? open(page, example).finally(() => openings.delete(page));
  openings.set(page, opening);
  return opening;
}

/**
 * The link stays in the address until its table is stored, so a reload meanwhile loses nothing.
 * @param {PlayPage} page
 * @param {string} example
 */
async function open(page, example) {
  const here = page.table.key;
  let [key, failure] = [here, /** @type {unknown} */ (undefined)];
  try {
    key = await tableOf(page.table.game, example);
  } catch (error) {
    if (error instanceof EngineDown) throw error;
    failure = error;
  }
  // If the reader has left while the engine loaded, the address is another page's.
  if (!page.isConnected) return;
  material.rewriteAddress(location.pathname + location.search);
  scrollTo(0, 0);
  if (key !== here) noteHome(key, homeOf(here) ?? here);
  page.place.tab = new Place(key).tab; // Or Saves would stay open.
  await page.open(key);
  if (failure) throw failure;
}

/**
 * The key of a table that stands as the example ends: the last one, if nobody has touched it.
 * @param {string} game
 * @param {string} example
 * @returns {Promise<string>}
 */
async function tableOf(game, example) {
  const path = `games/${game}/examples/${example}.json`;
  if (!examples.includes(path)) throw new Error(t("example.unknown"));
  const { name, script } = await loadData(path).catch((error) => {
    throw new EngineDown(error);
  });
  const [memo, text] = [`${game}/example/${example}`, JSON.stringify(script)];
  const last = recall("localStorage", memo);
  if (last?.text === text && (await isUntouched(last.key, last.seed))) return last.key;

  const [key, seed] = [newTableKey(game), randomSeed()];
  const request = { op: "example", game, script, name: await freeName(game, name), seed };
  const { fresh, place } = await engine.call(request);
  await saveTable(key, fresh, "", seed);
  new Place(key).go(place);
  remember("localStorage", memo, { key, seed, text });
  return key;
}

/**
 * @param {string} key
 * @param {string} revision its first
 */
async function isUntouched(key, revision) {
  return (await storedRevision(key)) === revision && !new SavedTable(key).unsaved.length;
}

/**
 * @param {string} game
 * @param {string} name
 */
async function freeName(game, name) {
  const taken = (await listTables(game)).map((table) => table.name);
  let free = name;
  for (let number = 2; taken.includes(free); number++) {
    free = t("example.numbered", { name, number });
  }
  return free;
}

/**
 * The table that the reader left for this one, until they have closed the notice.
 * @param {string} key
 * @returns {string | null}
 */
const homeOf = (key) => recall("localStorage", `${key}/home`);

/**
 * @param {string} key
 * @param {string | null} home
 */
const noteHome = (key, home) => remember("localStorage", `${key}/home`, home);

/** @param {PlayPage} page */
export function exampleNotice(page) {
  const { key, game } = page.table;
  const home = homeOf(key);
  if (!home) return nothing;
  const goBack = () => page.open(page.tables.some((it) => it.key === home) ? home : game);
  const dismiss = () => {
    noteHome(key, null);
    page.update();
  };
  return html`<div class="pa-advice pa-from-example" role="status">
    <span>${t("example.opened")}</span>
    <span>${plainButton(t("example.back"), goBack)} ${quietButton(t("widget.close"), dismiss)}</span>
  </div>`;
}
