// Sends what is typed in bursts, each of which is one move. It outlasts a reload, even in a box that
// adds it to a list only when it is left.

import { randomSeed } from "playaid/loading/resources.js";
import { recall, remember } from "playaid/storage/memo.js";

/** Milliseconds without a key, after which the next one starts another burst. */
const PAUSE = 10_000;

export class Typing {
  /** @type {{id: string, place: string, saw: string, text: string, until: number} | undefined} */
  #burst;
  #page;
  #name;
  /** @type {{box: string, words: string} | null} What the last page left in such a box. */
  #left;

  /** @param {PlayPage} page */
  constructor(page) {
    this.#page = page;
    this.#name = `${page.table.key}/adding`;
    this.#left = recall("sessionStorage", this.#name);
  }

  /**
   * Typing can outrun the engine, which then skips all but a burst's latest edit.
   * @param {string} target
   * @param {string} key
   * @param {string} value
   * @param {string} before what the box held before this keystroke
   * @param {boolean} [isName] a thing's, which is trimmed and never blank: an emptied box waits
   */
  save(target, key, value, before, isName) {
    const [place, now, last] = [`${target} ${key}`, Date.now(), this.#burst];
    const goesOn = last?.place === place && last.text === before && now < last.until;
    const { id, saw } = goesOn
      ? last
      : { id: now.toString(36) + randomSeed().slice(0, 3), saw: isName ? before.trim() : before };
    const waits = isName && !value.trim();
    this.#burst = { id, place, saw, text: value, until: waits ? Infinity : now + PAUSE };
    if (waits) return;
    const inputs = { key, value: isName ? value.trim() : value, saw, burst: id };
    this.#page.act({ move: "edit", target, inputs }, { text: id });
  }

  /** A box that was left waiting shows its last words again. */
  endBurst() {
    if (this.#burst?.until === Infinity) this.#page.refresh();
    this.#burst = undefined;
  }

  /** Puts the words back, once their box is on the page. */
  resume() {
    const left = this.#left;
    const boxes = left ? [...this.#page.querySelectorAll("input.pa-adder")] : [];
    const box = boxes.find((it) => this.#address(it) === left?.box);
    if (!left || !(box instanceof HTMLInputElement)) return;
    this.#left = null;
    box.value = left.words;
    for (const fold of this.#page.querySelectorAll("details")) fold.open ||= fold.contains(box);
    for (const drawer of this.#page.querySelectorAll(".pa-drawer[hidden]")) {
      const face = drawer.contains(box) && drawer.parentElement?.querySelector(".pa-face");
      if (face instanceof HTMLElement) face.click();
    }
    // A browser reports a change only after typing.
    const changed = () => box.dispatchEvent(new Event("change", { bubbles: true }));
    box.addEventListener("blur", changed, { once: true });
  }

  /** @param {Element} box */
  note(box) {
    if (!(box instanceof HTMLInputElement && box.matches(".pa-adder"))) return;
    const words = box.value;
    remember("sessionStorage", this.#name, words ? { box: this.#address(box), words } : null);
  }

  /** @param {Element} box */
  #address(box) {
    const labels = [this.#page.view?.sheet?.id];
    for (let at = /** @type {Element | null} */ (box); at; at = at.parentElement) {
      labels.push(at.getAttribute("aria-label") ?? undefined);
    }
    return labels.filter(Boolean).join("/");
  }
}
