// The buttons with which a GM tries what is on the table. Each opens its trial beneath it.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

/** @type {WeakMap<object, {key: string, isShown: boolean}>} For each table, the script that is being tried. */
const tried = new WeakMap();

/**
 * @param {PlayPage} page
 * @param {TableView} view
 */
export function trials(page, view) {
  const { table } = page;
  const opening = tried.get(table);
  const open = view.trials?.find(([key]) => key === opening?.key);
  const toggle = async (/** @type {string} */ key) => {
    if (key === open?.[0]) return tried.delete(table);
    await import("playaid/play/trial.js"); // Most evenings do without it.
    tried.set(table, { key, isShown: false });
  };
  const button = (/** @type {[string, string]} */ [key, title]) =>
    html`<button
      type="button"
      class="pa-button"
      aria-expanded=${key === open?.[0]}
      @click=${() => page.attempt(() => toggle(key))}
    >
      ${title}
    </button>`;
  const panel = (/** @type {[string, string]} */ [key, title]) =>
    html`<playaid-trial
      role="region"
      aria-label=${title}
      data-script=${key}
      .opening=${opening}
      .view=${view}
    ></playaid-trial>`;
  if (!view.trials?.length) return nothing;
  return html`<div class="pa-trials">
    <div class="pa-moves">${view.trials.map(button)}</div>
    ${open ? keyed(open[0], panel(open)) : nothing}
  </div>`;
}
