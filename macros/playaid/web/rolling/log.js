// The log of rolls made away from a play table: one for each game, and one for all other dice.

import { html, nothing } from "lit-html";
import { randomSeed } from "playaid/resources.js";
import { FORMAT, ROLLS } from "playaid/storage/backup.js";
import { otherTabs, read, write } from "playaid/storage/database.js";
import { t } from "playaid/strings.js";
import { wholeCard } from "playaid/ui/cards.js";

/** @import { Widget } from "playaid/ui/widget.js" */

const SHOWN = 50;
/** @type {Map<string, RollLog>} */
const logs = new Map();

class RollLog extends EventTarget {
  /** @type {Map<string, Card>} By keys that sort by time. */
  #cards = new Map();
  /** @type {WeakSet<Widget>} */
  #openedIn = new WeakSet();
  #prefix;
  #latest = 0;

  /** @param {string} name */
  constructor(name) {
    super();
    this.#prefix = `${ROLLS}${name}/`;
  }

  /**
   * Keeps a widget's drawing of the log up to date.
   * @param {Widget} widget
   */
  showIn(widget) {
    widget.listen(this, "change", () => widget.update());
    widget.listen(otherTabs, "message", () => this.#load());
    this.#load();
  }

  /**
   * @param {Card} card
   * @param {string} [key] of an entry that this one replaces
   */
  add(card, key = this.#newKey()) {
    this.#cards.set(key, card);
    const record = { format: FORMAT, revision: randomSeed().slice(0, 8), data: card };
    write({ [this.#prefix + key]: JSON.stringify(record) });
    this.dispatchEvent(new Event("change"));
    return key;
  }

  /**
   * The entries are drawn once the log is opened, so that a long one does not slow every roll.
   * @param {Widget} widget
   */
  draw(widget) {
    if (!this.#cards.size) return nothing;
    const opened = () => {
      this.#openedIn.add(widget);
      widget.update();
    };
    return html`<details class="pa-fold" @toggle=${opened}>
      <summary>${t("log.title-count", { count: this.#cards.size })}</summary>
      ${this.#openedIn.has(widget) ? this.#entries() : nothing}
    </details>`;
  }

  #entries() {
    const newest = [...this.#cards].sort(([one], [other]) => (one < other ? 1 : -1));
    return html`<ol class="pa-log">
      ${newest.slice(0, SHOWN).map(([, card]) => html`<li>${wholeCard(card)}${copyButton(card)}</li>`)}
    </ol>`;
  }

  #newKey() {
    this.#latest = Math.max(Date.now(), this.#latest + 1);
    return `${this.#latest}-${randomSeed().slice(0, 4)}`;
  }

  async #load() {
    for (const [key, text] of Object.entries(await read(this.#prefix))) {
      const card = readable(text);
      if (card) this.#cards.set(key, card);
    }
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {string} name */
export function rollLog(name = "dice") {
  const log = logs.get(name) ?? new RollLog(name);
  logs.set(name, log);
  return log;
}

/** @param {Card} card */
export function copyButton(card) {
  const share = async () => (await import("playaid/ui/share.js")).shareRoll(card);
  return html`<button type="button" class="pa-quiet" @click=${share}>${t("log.copy")}</button>`;
}

/**
 * A record that is damaged, or of a later format, stays in storage and in backups.
 * @param {string} text
 * @returns {Card | undefined}
 */
function readable(text) {
  try {
    const { format, data } = JSON.parse(text);
    const { dice = [], flags = [], ...rest } = data;
    const parts = [...Object.values(rest), ...flags, ...dice.flatMap(Object.values)];
    const sound = format === FORMAT && parts.every((part) => typeof part !== "object");
    return sound && (dice.length || rest.outcome || rest.text) ? data : undefined;
  } catch {
    return undefined;
  }
}
