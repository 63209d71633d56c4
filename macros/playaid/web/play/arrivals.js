// What can be done with a character, a table or a backup that has arrived.

import { html, nothing } from "lit-html";
import { delivery, integrity } from "playaid/build.js";
import { engine } from "playaid/engine.js";
import { saveGame } from "playaid/play/saved-table.js";
import { loadData, randomSeed } from "playaid/resources.js";
import { ASIDE, backupText, REVISION, ROLLS } from "playaid/storage/backup.js";
import { read, write } from "playaid/storage/database.js";
import { t } from "playaid/strings.js";

/** @import { PlayPage } from "playaid/play/page.js" */
/** @import { Dialog } from "playaid/ui/dialog.js" */
/** @typedef {{title: string, lines: string[], warning: string, choices: {label: string, take: () => Promise<unknown>}[]}} Arrival */

/**
 * @param {PlayPage} page
 * @param {Parcel} parcel
 * @param {Dialog} dialog
 */
export async function offerArrival(page, parcel, dialog) {
  const { title, lines, warning, choices } = await (parcel.kind === "backup"
    ? backup(page, parcel.data)
    : shared(page, parcel));
  const choose = (/** @type {() => Promise<unknown>} */ take) =>
    dialog.waiting || dialog.attempt(() => take().then(() => dialog.close()));
  dialog.heading = title;
  dialog.body = () => html`<div class="pa-arrival" tabindex="0">${lines.join("\n").trim()}</div>
    ${warning ? html`<p class="pa-advice">${warning}</p>` : nothing}
    <p class="pa-actions">
      ${choices.map(
        ({ label, take }, place) => html`<button
          class="pa-button ${place ? "" : "pa-primary"}"
          @click=${() => choose(take)}
        >
          ${label}
        </button>`,
      )}
    </p>`;
}

/**
 * @param {PlayPage} page
 * @param {Parcel} parcel
 * @returns {Promise<Arrival>}
 */
async function shared(page, parcel) {
  const offer = await page.table.ask("offer", { parcel });
  const tab = parcel.kind === "table" || page.place.tab === "table" ? "table" : "sheet";
  const mine = page.view?.sheet?.id;
  // A player who takes in the GM's table stays on their own sheet.
  const made = () => page.show(tab, parcel.kind === "table" ? mine : undefined);
  const choices = offer.choices.map((/** @type {{label: string, action: Action}} */ choice) => ({
    label: choice.label,
    take: () => page.act(choice.action, { made }),
  }));
  return { ...offer, choices };
}

/**
 * @param {PlayPage} page
 * @param {Record<string, string>} records
 * @returns {Promise<Arrival>}
 */
async function backup(page, records) {
  const rolls = Object.entries(records).filter(([key]) => key.startsWith(ROLLS));
  const games = byGame(records);
  const lines = [];
  for (const [game, stored] of games) {
    if (await isHere(game)) {
      const held = await engine.call({ op: "survey", game, stored });
      lines.push(t("backup.game", { ...held, characters: held.characters.join(", ") || "–" }));
    } else {
      lines.push(t("backup.unknown", { name: game }));
      games.delete(game);
    }
  }
  if (rolls.length) lines.push(t("backup.rolls", { count: rolls.length }));
  const title = t("backup.title");
  if (!games.size && !rolls.length)
    return { title, lines, warning: t("backup.empty"), choices: [] };
  const take = async () => {
    for (const [game, stored] of games) await replaceGame(game, stored);
    await write(Object.fromEntries(rolls));
    await page.reload();
    page.tell(t("backup.restored"));
  };
  const warning = games.size ? t("backup.warning") : "";
  return { title, lines, warning, choices: [{ label: t("backup.restore"), take }] };
}

/**
 * Each game's records, by the rest of their keys.
 * @param {Record<string, string>} records
 */
function byGame(records) {
  /** @type {Map<string, Record<string, string>>} */
  const games = new Map();
  for (const [key, text] of Object.entries(records)) {
    const [, game, rest] = /^([^/]+)\/(.+)/s.exec(key) ?? [];
    if (!rest || rest === REVISION || key.startsWith(ROLLS)) continue;
    games.set(game, Object.assign(games.get(game) ?? Object.create(null), { [rest]: text }));
  }
  return games;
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
 * @param {string} game
 * @param {Record<string, string>} stored
 */
async function replaceGame(game, stored) {
  const { [REVISION]: revision = "", ...present } = await read(`${game}/`);
  const replaced = Object.entries(present).filter(([key]) => !key.startsWith(ASIDE));
  /** @type {Record<string, string | null>} */
  const writes = { ...Object.fromEntries(replaced.map(([key]) => [key, null])), ...stored };
  if (replaced.length) {
    const whole = Object.fromEntries(replaced.map(([key, text]) => [`${game}/${key}`, text]));
    writes[`${ASIDE}replaced/${Date.now()}`] = backupText(whole);
  }
  if (!(await saveGame(game, writes, revision, randomSeed()))) await replaceGame(game, stored);
}
