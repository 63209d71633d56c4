// What can be done with a character, a table or a backup that has arrived.

import { html, nothing } from "lit-html";
import { engine } from "playaid/engine.js";
import { saveGame } from "playaid/play/saved-table.js";
import { loadData, randomSeed } from "playaid/resources.js";
import { backupText, REVISION } from "playaid/storage/backup.js";
import { read, write } from "playaid/storage/database.js";
import { t } from "playaid/strings.js";

/** @import { PlayPage } from "playaid/play/page.js" */
/** @import { Dialog } from "playaid/ui/dialog.js" */
/** @typedef {{title: string, lines: string[], warning: string, choices: {label: string, take: () => Promise<unknown>}[]}} Arrival */

export const ASIDE = "aside/";
const ROLLS = "rolls";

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
  const choices = offer.choices.map((/** @type {{label: string, action: Action}} */ choice) => ({
    label: choice.label,
    take: () => page.act(choice.action, { made: () => page.show(tab) }),
  }));
  return { ...offer, choices };
}

/**
 * @param {PlayPage} page
 * @param {Record<string, string>} records
 * @returns {Promise<Arrival>}
 */
async function backup(page, records) {
  const entries = Object.entries(records);
  const rolls = entries.filter(([key]) => key.startsWith(`${ROLLS}/`));
  const names = new Set(entries.map(([key]) => key.split("/")[0]));
  names.delete(ROLLS);
  /** @type {Map<string, Record<string, string>>} */
  const games = new Map();
  const lines = rolls.length ? [t("backup.rolls", { count: rolls.length })] : [];
  for (const game of names) {
    const own = entries.filter(([key]) => key.startsWith(`${game}/`));
    const stored = Object.fromEntries(own.map(([key, text]) => [key.slice(game.length + 1), text]));
    if (await isHere(game)) {
      const {
        name,
        characters,
        entries: count,
      } = await engine.call({ op: "survey", game, stored });
      lines.push(t("backup.game", { name, characters: characters.join(", ") || "–", count }));
      games.set(game, stored);
    } else {
      lines.push(t("backup.unknown", { name: game }));
    }
  }
  const take = async () => {
    for (const [game, stored] of games) await replaceGame(game, stored);
    await write(Object.fromEntries(rolls));
    await page.reload();
  };
  const choices = [{ label: t("backup.restore"), take }];
  return { title: t("backup.title"), lines, warning: t("backup.warning"), choices };
}

/** @param {string} game */
function isHere(game) {
  if (!/^[\w-]+$/.test(game)) return false;
  return loadData(`games/${game}.json`).then(
    () => true,
    () => false,
  );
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
