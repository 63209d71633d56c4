// What all widgets share: drawing, waiting for the engine, and saying what went wrong.

import { html, nothing, render } from "lit-html";
import { t } from "playaid/words/strings.js";
import { EngineDown, engine } from "playaid/worker/engine.js";

/** An element that draws itself after the HTML that the build gave it. */
export class Widget extends HTMLElement {
  root = Object.assign(document.createElement("div"), { className: "pa-live" });
  /** Requests under way. */
  waiting = 0;
  /** @type {{message: string, retry?: () => void} | undefined} */
  trouble;
  #mounted = new AbortController();
  #rolling = false;

  connectedCallback() {
    this.#mounted = new AbortController();
    if (!this.root.isConnected) this.prepend(this.root);
    this.listen(engine, "change", () => this.waiting && this.update());
    this.mount();
    this.update();
  }

  disconnectedCallback() {
    this.#mounted.abort();
  }

  mount() {}

  /** @returns {unknown} */
  draw() {
    return nothing;
  }

  update() {
    render(this.draw(), this.root);
  }

  /**
   * Listens for as long as the widget is on the page.
   * @param {EventTarget} target
   * @param {string} type
   * @param {(event: any) => void} listener
   */
  listen(target, type, listener, capture = false) {
    target.addEventListener(type, listener, { capture, signal: this.#mounted.signal });
  }

  /**
   * Does something that may have to wait for the engine, or be refused by it.
   * @param {() => Promise<unknown>} work
   */
  async attempt(work) {
    this.trouble = undefined;
    this.waiting++;
    this.update();
    try {
      await work();
    } catch (error) {
      const retry = error instanceof EngineDown ? () => this.attempt(work) : undefined;
      this.trouble = { message: messageOf(error), retry };
    }
    this.waiting--;
    this.update();
  }

  /**
   * While a roll is waited for, a second tap is impatience and not a second roll.
   * @param {() => Promise<unknown>} roll
   */
  attemptRoll(roll) {
    if (this.#rolling) return;
    this.attempt(() => {
      this.#rolling = true;
      return roll().finally(() => {
        this.#rolling = false;
      });
    });
  }

  get stalled() {
    return this.waiting > 0 && engine.state === "loading";
  }

  /** The engine's progress while it is waited for, or what went wrong. */
  notice() {
    if (this.stalled) return loading();
    return this.trouble ? trouble(this.trouble) : nothing;
  }
}

function loading() {
  return html`<label class="pa-loading">
    ${t("widget.loading")} <progress .value=${engine.progress}></progress>
  </label>`;
}

/** @param {{message: string, retry?: () => void}} what */
function trouble({ message, retry }) {
  return html`<p class="pa-trouble" role="alert">
    ${message}
    ${retry ? html`<button class="pa-button" @click=${retry}>${t("widget.retry")}</button>` : nothing}
  </p>`;
}

/** @param {unknown} error */
function messageOf(error) {
  if (error instanceof Error && !(error instanceof TypeError)) return error.message;
  console.warn(error);
  return t("widget.failed");
}
