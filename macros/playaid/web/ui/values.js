// Values as a paper sheet shows them. A tap brings out the control that changes one.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { drawer, face } from "playaid/ui/drawer.js";
import { mentions } from "playaid/ui/rich-text.js";
import { t } from "playaid/words/strings.js";

/**
 * @typedef {object} Showing
 * @property {string | number} [reading] what the rules make of the value, as when it is lowered
 * @property {{name: string, pressed: boolean, tap: () => void}} [pick] a tap picks it for a roll
 */

/** The letters that a tile has room for. */
const LONGEST_FIGURE = 12;
/** What a formula that failed comes to, as in game/fields/derived.py. */
const UNKNOWN = "?";

/**
 * A large number under its label. One that a tap picks for a roll opens from its foot.
 * @param {Control} field
 * @param {unknown} control
 * @param {Showing} [how]
 */
export function tile({ label, value, max, type }, control, { reading = value, pick } = {}) {
  const of = type === "track" ? t("track.of", { most: max }) : "";
  const low = reading !== value || (type === "track" && value < (max ?? 0));
  let front = face([figure(label, reading), of && html` <small>${of}</small>`]);
  if (pick) {
    front = html`<button type="button" aria-label=${pick.name} aria-pressed=${pick.pressed} @click=${pick.tap}>
        ${figure(label, reading)}
      </button>
      ${face(of && html`<small>${of}</small>`, `${t("value.change", { label })} ${of}`.trim())}`;
  }
  return html`<div class="pa-value pa-opens" data-type=${type}>
    <div class="pa-tile ${low ? "pa-low" : ""}">${front}</div>
    ${fieldDrawer(label, control)}
  </div>`;
}

/**
 * It ends in the way to the field's rule, if its label is a term.
 * @param {string} label
 * @param {unknown} control
 */
export function fieldDrawer(label, control) {
  return drawer([control, keyed(label, html`<playaid-words data-field=${label}></playaid-words>`)]);
}

/**
 * A value that cannot be changed here. A tap shows its help, and a formula that failed says why.
 * @param {Control} field
 */
export function fixed({ label, value, help }) {
  const isFigure = String(value).length <= LONGEST_FIGURE;
  const front = isFigure
    ? figure(label, value === "" ? "–" : value)
    : html`<span class="pa-label">${mentions(label)}</span> <span class="pa-phrase">${value}</span>`;
  const look = isFigure ? "pa-tile pa-fixed" : "pa-fixed-words";
  if (!help) return html`<div class=${look}>${front}</div>`;
  if (value === UNKNOWN) {
    return html`<div class=${look}>${front}</div><p class="pa-advice pa-fault">${help}</p>`;
  }
  return html`<div class="pa-value pa-opens" data-type="derived">
    <div class=${look}>${face(front)}</div>
    ${fieldDrawer(label, html`<small>${mentions(help)}</small>`)}
  </div>`;
}

/**
 * @param {string} label
 * @param {string | number} value
 */
export function figure(label, value) {
  const text = signed(value);
  return html`<span class="pa-label">${mentions(label)}</span> <b class=${text.length > 3 ? "pa-wordy" : ""}>${text}</b>`;
}

/**
 * What is chosen, ticked or listed, in words.
 * @param {Control} field
 * @param {unknown} control
 */
export function written({ label, type, value, options }, control) {
  const labels = new Map(options);
  const words = [value].flat().map((key) => labels.get(key) ?? key);
  const parts = words.map((text) => html`<span class="pa-phrase">${text}</span> `);
  const front = html`<span class="pa-label">${mentions(label)}<span class="pa-unseen">:</span></span>
    ${parts.length ? parts : html`<span class="pa-unseen">${t("play.none")}</span>`}
    ${Array.isArray(value) && type !== "things" ? html`<i class="pa-plus"></i>` : nothing}`;
  return html`<div class="pa-value pa-opens pa-written" data-type=${type}>
    ${face(front)}${fieldDrawer(label, control)}
  </div>`;
}

/** @param {string | number} value */
export function signed(value) {
  return String(value).replace(/^-/, "−");
}
