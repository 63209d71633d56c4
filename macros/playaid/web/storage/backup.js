// Backups need no engine, so that they can be made whatever else has failed.

import { read } from "playaid/storage/database.js";
import { t } from "playaid/strings.js";

export const FORMAT = 1;
/** Under each game, the record that changes with every save. */
export const REVISION = "revision";
/** Under each game, damaged records and replaced tables. */
export const ASIDE = "aside/";
/** Beside the games, the rolls that were made away from a play table. */
export const ROLLS = "rolls/";

/** @param {Record<string, string>} records */
export function backupText(records) {
  const kept = Object.entries(records).filter(([key]) => key.split("/")[1] !== REVISION);
  return JSON.stringify({
    format: FORMAT,
    kind: "backup",
    game: "",
    data: Object.fromEntries(kept),
  });
}

export async function downloadBackup() {
  const date = new Date().toISOString().slice(0, 10);
  download(t("saves.backup-name", { date }), backupText(await read("")));
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  const file = `${stem.slice(0, 60).toLowerCase() || "playaid"}.json`;
  Object.assign(document.createElement("a"), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
