// One result of a trial, with its chart. It takes the same room before it has a figure.

import { html, nothing } from "lit-html";

/** @typedef {Figure["bars"][number]} Bar */

/**
 * @param {string} name
 * @param {Figure | undefined} figure
 */
export function trialFigure(name, figure) {
  const chart = figure && { chance, mean, words }[figure.kind](figure.bars);
  const headline =
    figure?.kind === "words"
      ? html`<b>${figure.bars[0].label}</b>`
      : html`<b>${figure?.text ?? "…"}</b> <span>${figure?.margin_text}</span>`;
  return html`<div>
    <dt>${name}</dt>
    <dd>${headline}</dd>
    <dd class="pa-trial-chart" data-kind=${figure?.kind ?? nothing}>${chart}</dd>
  </div>`;
}

/** @param {Bar[]} bars */
function chance([{ share, margin }]) {
  return html`<i style="--share: ${share}; --margin: ${margin}"></i>`;
}

/** @param {Bar[]} bars */
function mean(bars) {
  const tallest = Math.max(...bars.map(({ share }) => share));
  const told = (/** @type {Bar} */ { label, text }) => `${label}: ${text}`;
  const column = (/** @type {Bar} */ bar) =>
    html`<i style="--share: ${bar.share / tallest}" title=${told(bar)}></i>`;
  return html`<div role="img" aria-label=${bars.map(told).join(", ")}>${bars.map(column)}</div>
    <span aria-hidden="true">${bars[0].label}</span>
    <span aria-hidden="true">${bars[1] && bars.at(-1)?.label}</span>`;
}

/** @param {Bar[]} bars */
function words(bars) {
  return bars.map(
    ({ label, share, text, margin_text }) =>
      html`<span style="--share: ${share}"><span>${label}</span> ${text} ${margin_text}</span>`,
  );
}
