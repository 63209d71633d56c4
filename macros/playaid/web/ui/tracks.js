// A track as a paper sheet has it: a number out of another, a row of boxes or dots, or a clock.
// A tally is a row of boxes that each take several ticks.

import { html, nothing, svg } from "lit-html";
import { hints, stepper } from "playaid/ui/controls.js";
import { drawer, face } from "playaid/ui/drawer.js";
import { mentions } from "playaid/ui/rich-text.js";
import { fieldDrawer, tile } from "playaid/ui/values.js";
import { t } from "playaid/words/strings.js";

/** @import { Showing } from "playaid/ui/values.js" */

const MOST_MARKS = 20;

/** @param {Control} field */
export function lookOf({ min, max, look = "number", perBox = 1 }) {
  const isTally = perBox > 1 && look !== "clock";
  const count = (max ?? 0) / (isTally ? perBox : 1);
  if (count <= 0 || count > MOST_MARKS || (min ?? 0) < 0) return "number";
  return isTally ? "tally" : look;
}

/**
 * @param {Control} field
 * @param {(by: number, part?: string) => void} count
 * @param {Showing} [how]
 */
export function track(field, count, how) {
  const most = field.max ?? 0;
  const look = lookOf(field);
  const change = (/** @type {number} */ value) => {
    // A second tap may come before the engine has answered the first.
    const before = field.value;
    field.value = Math.min(value, most);
    count(value - before);
  };
  const own = field.ownMax ? maximum(field, count) : nothing;
  const help = hints(field);
  if (look === "number" || look === "tally") {
    const steps = html`<div class="pa-inputs"><div>${stepper(field, change)}</div>${own}</div>${help}`;
    return look === "number" ? tile(field, steps, how) : tally(field, steps);
  }
  const control = look === "clock" ? stepper(field, change) : marks(field, change);
  const ownMax = [face(html`<small>${t("track.of", { most })}</small>`), drawer(own)];
  return html`<div class="pa-field pa-opens" data-type="track" data-look=${look}>
    ${look === "clock" ? clock(field.value, most) : nothing}
    <div>${control}</div>
    ${field.ownMax ? ownMax : nothing} ${help}
  </div>`;
}

/**
 * @param {Control} field
 * @param {unknown} control
 */
function tally(field, control) {
  const reading = t("play.out-of", { value: field.value, most: field.max });
  const front = html`<span class="pa-label">${mentions(field.label)}</span>
    <span class="pa-unseen">${reading}</span> ${tickedBoxes(field)}`;
  return html`<div class="pa-value pa-opens pa-tally" data-type="track">
    ${face(front)}${fieldDrawer(field.label, control)}
  </div>`;
}

/** @param {Control} field */
export function tickedBoxes({ value, max, perBox = 1, look }) {
  const box = (/** @type {unknown} */ _, /** @type {number} */ place) => {
    const room = Math.min(perBox, (max ?? 0) - place * perBox);
    const ticks = Math.max(0, Math.min(room, value - place * perBox));
    return html`<i style="--filled: ${ticks / room}"></i>`;
  };
  const boxes = Array.from({ length: Math.ceil((max ?? 0) / perBox) }, box);
  return html`<span class="pa-ticked ${look === "dots" ? "pa-round" : ""}">${boxes}</span>`;
}

/**
 * @param {Control} field
 * @param {(value: number) => void} change
 */
function marks(field, change) {
  const { label, value, max } = field;
  const past = html`<button
    type="button"
    class="pa-past"
    aria-label=${t("control.more", { label })}
    @click=${() => change(field.value + 1)}
  ></button>`;
  const mark = (/** @type {unknown} */ _, /** @type {number} */ place) => html`<button
    type="button"
    aria-label=${t("play.out-of", { value: place + 1, most: max })}
    aria-pressed=${place < value}
    @click=${() => change(field.value === place + 1 ? place : place + 1)}
  ></button>`;
  return html`<span class="pa-label" aria-hidden="true">${mentions(label)}</span>
    <span class="pa-marks" role="group" aria-label=${label}>
      ${Array.from({ length: max ?? 0 }, mark)} ${field.overflows ? past : nothing}
    </span>`;
}

/**
 * @param {Control} field
 * @param {(by: number, part: string) => void} count
 */
function maximum(field, count) {
  const label = t("track.maximum", { label: field.label });
  const own = { ...field, label, value: field.max ?? 0, max: null };
  const change = (/** @type {number} */ value) => {
    count(value - own.value, ".max");
    own.value = value;
  };
  return html`<div>${stepper(own, change)}</div>`;
}

/**
 * @param {number} filled
 * @param {number} segments
 */
export function clock(filled, segments) {
  const rim = (/** @type {number} */ place) => {
    const angle = (2 * Math.PI * place) / segments;
    return `${Math.sin(angle).toFixed(3)} ${(-Math.cos(angle)).toFixed(3)}`;
  };
  const segment = (/** @type {unknown} */ _, /** @type {number} */ place) =>
    svg`<path
      class=${place < filled ? "pa-on" : ""}
      d="M0 0L${rim(place)}A1 1 0 0 1 ${rim(place + 0.5)}A1 1 0 0 1 ${rim(place + 1)}Z"
    />`;
  return html`<svg class="pa-clock" viewBox="-1.1 -1.1 2.2 2.2" aria-hidden="true">
    ${Array.from({ length: segments }, segment)}
  </svg>`;
}
