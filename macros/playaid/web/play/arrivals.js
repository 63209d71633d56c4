// What can be done with a post, a character, a table or a backup that has arrived.

import { html, nothing } from "lit-html";
import { delivery, integrity } from "playaid/build.js";
import { engine } from "playaid/engine.js";
import { saveTable } from "playaid/play/saved-table.js";
import { gameOf, listTables } from "playaid/play/tables.js";
import { loadData, randomSeed } from "playaid/resources.js";
import { ASIDE, backupText, MADE, REVISION, ROLLS } from "playaid/storage/backup.js";
import { read, write } from "playaid/storage/database.js";
import { t } from "playaid/strings.js";
import { wholeTelling } from "playaid/ui/tellings.js";

/** @import { PlayPage } from "playaid/play/page.js" */
/** @import { Dialog } from "playaid/ui/dialog.js" */
/**
 * @typedef {object} Arrival
 * @property {string} title
 * @property {string[]} lines
 * @property {Telling[]} [tellings]
 * @property {string[]} warnings
 * @property {{label: string, again?: boolean, take: () => Promise<unknown>}[]} choices
 * @property {boolean} [at_once] its first choice needs no asking
 */

/**
 * @param {PlayPage} page
 * @param {Parcel} parcel
 * @param {Dialog} dialog
 */
export async function offerArrival(page, parcel, dialog) {
  const arrival = await (parcel.kind === "backup"
    ? backup(page, parcel.data)
    : shared(page, parcel));
  const { title, lines, tellings = [], warnings, choices } = arrival;
  const take = async (/** @type {Arrival["choices"][number]} */ choice) => {
    await choice.take();
    if (choice.again) await offerArrival(page, parcel, dialog);
    else dialog.close();
  };
  if (arrival.at_once) return take(choices[0]);
  dialog.heading = title;
  dialog.body =
    () => html`<div class="pa-arrival" tabindex="0">${lines.join("\n").trim()}${tellings.map(wholeTelling)}</div>
    ${warnings.map((warning) => html`<p class="pa-advice">${warning}</p>`)}
    <p class="pa-actions">
      ${choices.map(
        (choice, place) => html`<button
          class="pa-button ${place ? "" : "pa-primary"}"
          @click=${() => dialog.waiting || dialog.attempt(() => take(choice))}
        >
          ${choice.label}
        </button>`,
      )}
    </p>
    ${tellings.some(({ dice }) => dice) ? html`<small>${t("share.honesty")}</small>` : nothing}`;
}

/**
 * @param {PlayPage} page
 * @param {Parcel} parcel
 * @returns {Promise<Arrival>}
 */
async function shared(page, parcel) {
  await openItsTable(page, parcel);
  const offer = await page.table.ask("offer", { parcel });
  const take = async (/** @type {Choice} */ choice) => {
    await page.take(parcel, choice);
    const isForTheTable = page.view?.seat.gm && parcel.kind !== "character";
    page.show(isForTheTable || page.place.tab === "table" ? "table" : "sheet");
  };
  const choices = offer.choices.map((/** @type {Choice} */ it) => ({
    ...it,
    take: () => take(it),
  }));
  return { ...offer, choices };
}

/**
 * A post names its table. A player's moves go to the GM's copy, if the device has both.
 * @param {PlayPage} page
 * @param {Parcel} parcel
 */
async function openItsTable(page, { kind, data }) {
  const copies = (await listTables(page.table.game)).filter(
    ({ id, seat }) => id && id === data.table && !(seat && kind === "turn"),
  );
  if (copies.length && !copies.some(({ key }) => key === page.table.key)) {
    await page.open(copies[0].key);
  }
}

/**
 * @param {PlayPage} page
 * @param {Record<string, string>} records
 * @returns {Promise<Arrival>}
 */
async function backup(page, records) {
  const rolls = Object.entries(records).filter(([key]) => key.startsWith(ROLLS));
  const tables = byTable(records);
  const lines = [];
  for (const [key, stored] of tables) {
    const game = gameOf(key);
    if (await isHere(game)) {
      const held = await engine.call({ op: "survey", game, stored });
      lines.push(t("backup.game", { ...held, characters: held.characters.join(", ") || "–" }));
    } else {
      lines.push(t("backup.unknown", { name: game }));
      tables.delete(key);
    }
  }
  if (rolls.length) lines.push(t("backup.rolls", { count: rolls.length }));
  const title = t("backup.title");
  if (!tables.size && !rolls.length)
    return { title, lines, warnings: [t("backup.empty")], choices: [] };
  const take = async () => {
    for (const [key, stored] of tables) await replaceTable(key, stored);
    await write(Object.fromEntries(rolls));
    await page.open(page.table.key);
    page.tell(t("backup.restored"));
  };
  const warnings = tables.size ? [t("backup.warning")] : [];
  return { title, lines, warnings, choices: [{ label: t("backup.restore"), take }] };
}

/**
 * Each table's records, by the rest of their keys.
 * @param {Record<string, string>} records
 */
function byTable(records) {
  /** @type {Map<string, Record<string, string>>} */
  const tables = new Map();
  for (const [key, text] of Object.entries(records)) {
    const [, table, rest] = /^([^/]+)\/(.+)/s.exec(key) ?? [];
    if (!rest || rest.startsWith(REVISION) || key.startsWith(ROLLS)) continue;
    tables.set(table, Object.assign(tables.get(table) ?? Object.create(null), { [rest]: text }));
  }
  return tables;
}

/**
 * A site on the web lists its games, so that a failed download is not taken for a missing game.
 * @param {string} game
 */
async function isHere(game) {
  const path = `games/${game}.json`;
  if (delivery !== "folder") return path in integrity;
  return /^[\w-]+$/.test(game) && Boolean(await loadData(path).catch(() => false));
}

/**
 * The table that is replaced is set aside whole, as a backup of its own.
 * @param {string} table its key
 * @param {Record<string, string>} stored
 */
async function replaceTable(table, stored) {
  const { [REVISION]: revision = "", [MADE]: _made, ...present } = await read(`${table}/`);
  const replaced = Object.entries(present).filter(([key]) => !key.startsWith(ASIDE));
  /** @type {Record<string, string | null>} */
  const writes = { ...Object.fromEntries(replaced.map(([key]) => [key, null])), ...stored };
  if (replaced.length) {
    const whole = Object.fromEntries(replaced.map(([key, text]) => [`${table}/${key}`, text]));
    writes[`${ASIDE}replaced/${Date.now()}`] = backupText(whole);
  }
  if (!(await saveTable(table, writes, revision, randomSeed()))) await replaceTable(table, stored);
}
