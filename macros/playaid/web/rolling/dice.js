// <playaid-dice>: dice written in the text.

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { randomSeed } from "playaid/loading/resources.js";
import { copyButton, rollLog } from "playaid/rolling/log.js";
import { rollSource } from "playaid/rolling/stored-answers.js";
import { quietButton } from "playaid/ui/controls.js";
import { wholeTelling } from "playaid/ui/tellings.js";
import { hideToast, showToast } from "playaid/ui/toast.js";
import { Widget } from "playaid/ui/widget.js";
import { t } from "playaid/words/strings.js";
import { engine } from "playaid/worker/engine.js";

class InlineDice extends Widget {
  /** @type {Telling | undefined} */
  #telling;
  #tapped = false;

  mount() {
    this.dataset.text ??= this.textContent?.trim();
    const { text } = this.dataset;
    const button = document.createElement("span");
    this.replaceChildren(button);
    render(
      html`<button title=${t("dice.roll", { text })} @click=${() => this.#roll()}>${text}</button>`,
      button,
    );
  }

  #roll() {
    this.#tapped = true;
    this.#telling = undefined;
    this.attemptRoll(async () => {
      // Dice in a table's result were not known to the build.
      const { source, dice } = this.dataset;
      /** @type {Telling} */
      const telling = await (source
        ? rollSource(source)
        : engine.call({ op: "roll", seed: randomSeed(), dice }));
      const title = nameOf(this);
      this.#telling = title ? { ...telling, title, detail: telling.title } : telling;
      rollLog.add(this.#telling);
    });
  }

  update() {
    const telling = this.#telling;
    if (!this.#tapped || !(telling || this.stalled || this.trouble)) return;
    showToast(html`<div>
      ${telling ? [keyed(telling, wholeTelling(telling)), copyButton(telling)] : nothing} ${this.notice()}
      ${quietButton(t("widget.close"), hideToast)}
    </div>`);
  }
}

/**
 * Whose dice they are and what for, as "Conger: Damage". Many books write a stat block as plain
 * text under a heading.
 * @param {Element} dice
 */
function nameOf(dice) {
  const names = [];
  for (let around = dice.parentElement; around; around = around.parentElement)
    names.unshift(around.querySelector(":scope > .pa-name"));
  if (!names.some(Boolean)) names.push(headingOver(dice));
  const lead = dice.closest("p, li")?.firstChild;
  const isLabel = lead instanceof Element && lead.matches("strong, b") && !lead.contains(dice);
  names.push(dice.closest("dd")?.previousElementSibling ?? (isLabel ? lead : null));
  const words = names.map((name) => name?.textContent.replace(/[¶.:\s]+$/, "").trim());
  return words.filter(Boolean).join(": ");
}

/** @param {Element} dice in the book's own text, or they have none */
function headingOver(dice) {
  const text = dice.closest(".pa-live") ? null : dice.closest("article");
  const headings = [...(text?.querySelectorAll("h1, h2, h3, h4, h5, h6") ?? [])];
  const isBefore = (/** @type {Element} */ it) =>
    dice.compareDocumentPosition(it) === Node.DOCUMENT_POSITION_PRECEDING;
  return headings.findLast(isBefore);
}

customElements.define("playaid-dice", InlineDice);
