// <playaid-dice>: dice written in the text.

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { rollSource } from "playaid/rolling/answers.js";
import { copyButton, rollLog } from "playaid/rolling/log.js";
import { t } from "playaid/strings.js";
import { wholeCard } from "playaid/ui/cards.js";
import { hideToast, showToast } from "playaid/ui/toast.js";
import { Widget } from "playaid/ui/widget.js";

class Dice extends Widget {
  /** @type {Card | undefined} */
  #card;
  #tapped = false;

  mount() {
    const text = this.textContent?.trim() ?? "";
    const button = document.createElement("span");
    this.replaceChildren(button);
    render(
      html`<button title=${t("dice.roll", { text })} @click=${() => this.#roll()}>${text}</button>`,
      button,
    );
  }

  #roll() {
    this.#tapped = true;
    this.#card = undefined;
    this.attemptRoll(async () => {
      this.#card = await rollSource(this.dataset.source ?? "");
      rollLog().add(this.#card);
    });
  }

  update() {
    const card = this.#card;
    if (!this.#tapped || !(card || this.stalled || this.trouble)) return;
    showToast(html`<div>
      ${card ? [keyed(card, wholeCard(card)), copyButton(card)] : nothing} ${this.notice()}
      <button class="pa-quiet" @click=${hideToast}>${t("widget.close")}</button>
    </div>`);
  }
}

customElements.define("playaid-dice", Dice);
