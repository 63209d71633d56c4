// Which tab and character are open. A reload comes back to them.

import { siteRoot } from "playaid/resources.js";

export class Place {
  /** @type {"sheet" | "table" | "settings" | "saves"} */
  tab = "sheet";
  character = "";
  #key;

  /** @param {string} game */
  constructor(game) {
    this.#key = `playaid:${siteRoot.pathname}:${game}`;
    try {
      const stored = sessionStorage.getItem(this.#key) ?? localStorage.getItem(this.#key);
      const { tab, character } = JSON.parse(stored ?? "{}");
      this.tab = tab === "table" ? tab : "sheet";
      this.character = String(character ?? "");
    } catch {
      // Nothing is lost by starting on the first sheet.
    }
  }

  /** @param {{tab?: Place["tab"], character?: string}} place */
  go(place) {
    Object.assign(this, place);
    try {
      // Each browser tab keeps its own place; a new one starts at the latest.
      for (const storage of [sessionStorage, localStorage]) {
        storage.setItem(this.#key, JSON.stringify(this));
      }
    } catch {
      // As above.
    }
  }
}
