// Which tab and character are open. A reload comes back to them.

import { recall, remember } from "playaid/storage/memo.js";

export class Place {
  /** @type {"sheet" | "table" | "settings" | "saves"} */
  tab;
  character;
  #name;

  /** @param {string} game */
  constructor(game) {
    this.#name = `${game}/place`;
    const last = recall("sessionStorage", this.#name) ?? recall("localStorage", this.#name);
    this.tab = last?.tab === "table" ? "table" : "sheet";
    this.character = String(last?.character ?? "");
  }

  /** @param {{tab?: Place["tab"], character?: string}} place */
  go(place) {
    Object.assign(this, place);
    // Each browser tab keeps its own place; a new one starts at the latest.
    remember("sessionStorage", this.#name, this);
    remember("localStorage", this.#name, this);
  }
}
