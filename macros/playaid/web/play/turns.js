// The order of play, as a strip above the sheet and the table.

import { html, nothing } from "lit-html";
import { buttons } from "playaid/play/move-buttons.js";

/** @param {Panel} panel */
export const isTurns = ({ kind }) => kind === "turns";

/**
 * Whoever can pass the turn on keeps its button in sight, however far they scroll.
 * @param {PlayPage} page
 * @param {TableView} view
 */
export function turnStrip(page, { turns, panels }) {
  const panel = panels.find(isTurns);
  if (!turns || !panel) return nothing;
  const next = panel.offers.filter(({ rare }) => !rare).map((it) => ({ ...it, onward: true }));
  const rare = panel.offers.filter(({ rare }) => rare);
  const name = (/** @type {string} */ id, /** @type {number} */ place) =>
    html`<li aria-current=${id === turns.now ? "step" : nothing}>${panel.tags[place]}</li>`;
  return html`<section class="pa-turns" aria-label=${panel.title}>
    <header class=${next.length ? "pa-to-pass" : ""} tabindex="-1">
      <p aria-live="polite" aria-atomic="true">
        <span class="pa-label">${panel.title}</span> <b>${panel.subtitle}</b>
      </p>
      ${buttons(page, next)}
    </header>
    <div><ol>${turns.order.map(name)}</ol>${buttons(page, rare)}</div>
  </section>`;
}

/**
 * Until turns are taken, they are one button among the table's own.
 * @param {TableView} view
 */
export function waysToStart({ turns, panels }) {
  return turns ? [] : (panels.find(isTurns)?.offers ?? []);
}
