// Which table, tab and character are open. A reload comes back to them.

import { recall, remember } from "playaid/storage/memo.js";

export class Place {
  /** @type {"sheet" | "table" | "settings" | "saves"} */
  tab;
  character;
  #name;

  /** @param {string} table its key */
  constructor(table) {
    this.#name = `${table}/place`;
    const last = latest(this.#name);
    this.tab = last?.tab === "table" ? "table" : "sheet";
    this.character = String(last?.character ?? "");
  }

  /** @param {{tab?: Place["tab"], character?: string}} place */
  go(place) {
    Object.assign(this, place);
    note(this.#name, this);
  }
}

/**
 * The key of the game's table that was open last.
 * @param {string} game
 */
export const lastTable = (game) => String(latest(`${game}/table`) ?? game);

/**
 * @param {string} game
 * @param {string} key
 */
export function noteTable(game, key, forThisTabOnly = false) {
  if (forThisTabOnly) remember("sessionStorage", `${game}/table`, key);
  else note(`${game}/table`, key);
}

/** @param {string} name */
function latest(name) {
  return recall("sessionStorage", name) ?? recall("localStorage", name);
}

/**
 * Each browser tab keeps its own place; a new one starts at the latest.
 * @param {string} name
 * @param {unknown} value
 */
function note(name, value) {
  remember("sessionStorage", name, value);
  remember("localStorage", name, value);
}
