// The modal window that every question, form and notice opens in.

import { html } from "lit-html";
import { plainButton } from "playaid/ui/controls.js";
import { Widget } from "playaid/ui/widget.js";
import { t } from "playaid/words/strings.js";

let opened = 0;

/** A modal window. It can wait for the engine and show a refusal, like any widget. */
export class Dialog extends Widget {
  heading = "";
  /** @type {() => unknown} */
  body = () => "";
  /** @type {() => unknown} What follows any notice. */
  foot = () => "";
  /** What its Close button does. */
  dismiss = () => this.close();
  #headingId = `pa-dialog-heading-${++opened}`;
  #frame = Object.assign(document.createElement("dialog"), {
    className: `pa-dialog ${material.prose}`,
  });

  /**
   * Takes the place of any that are open.
   * @param {string} heading
   * @param {string[]} classes
   */
  static open(heading, ...classes) {
    for (const other of document.querySelectorAll(".pa-dialog")) other.remove();
    return Dialog.over(heading, ...classes);
  }

  /**
   * Leaves any that are open beneath it.
   * @param {string} heading
   * @param {string[]} classes
   */
  static over(heading, ...classes) {
    const dialog = Object.assign(new Dialog(), { heading });
    dialog.#frame.classList.add(...classes);
    dialog.#frame.append(dialog);
    dialog.#frame.setAttribute("aria-labelledby", dialog.#headingId);
    dialog.#frame.addEventListener("close", () => {
      dialog.#frame.remove();
      // The button that opened it may have gone meanwhile.
      const rest = /** @type {HTMLElement | null} */ (document.querySelector(".pa-tab"));
      if (document.activeElement === document.body) rest?.focus({ preventScroll: true });
    });
    document.body.append(dialog.#frame);
    dialog.#frame.showModal();
    import("playaid/navigation/back.js").then((it) => it.catchBack(), console.warn);
    return dialog;
  }

  close() {
    this.#frame.close();
  }

  draw() {
    return html`<header>
        <h2 id=${this.#headingId}>${this.heading}</h2>
        ${plainButton(t("widget.close"), () => this.dismiss())}
      </header>
      <div aria-busy=${this.waiting > 0}>${this.body()}</div>
      ${this.notice()} ${this.foot()}`;
  }
}

customElements.define("playaid-dialog", Dialog);
