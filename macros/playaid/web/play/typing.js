// Typing on a sheet can outrun the engine. What has not been saved yet is noted at once, so that a
// reload loses none of it.

import { EngineDown } from "playaid/engine.js";
import { recall, remember } from "playaid/storage/memo.js";

/** @import { PlayPage } from "playaid/play/page.js" */

export class Typing {
  /** @type {Record<string, Action>} The latest edit of each text, until it is saved or refused. */
  #unsaved = {};
  #page;
  #name;

  /** @param {PlayPage} page */
  constructor(page) {
    this.#page = page;
    this.#name = `${page.table.game}/typing`;
  }

  /** @param {Action} edit */
  save(edit) {
    const field = `${edit.target} ${edit.inputs?.key}`;
    const outdated = () => this.#unsaved[field] !== edit;
    this.#unsaved[field] = edit;
    this.#note();
    const settled = (/** @type {unknown} */ error = undefined) => {
      if (outdated() || error instanceof EngineDown) return;
      delete this.#unsaved[field];
      this.#note();
    };
    this.#page.act(edit, { outdated, made: settled, refused: settled });
  }

  /** Saves what the last page did not live to save. */
  resume() {
    /** @type {Action[]} */
    const edits = recall("sessionStorage", this.#name) ?? [];
    for (const edit of edits) this.save(edit);
  }

  #note() {
    remember("sessionStorage", this.#name, Object.values(this.#unsaved));
  }
}
