// The open character as it prints: text and boxes, with no controls.

import { html, nothing } from "lit-html";
import { grouped } from "playaid/ui/controls.js";

// Characters that fit a page at full size. More shrink, as far as is legible, and then flow on.
const ROOM = 700;

/** @param {Sheet | null | undefined} sheet */
export function paperSheet(sheet) {
  if (!sheet) return nothing;
  const length = JSON.stringify(sheet.fields.map(({ value }) => value)).length;
  const scale = Math.max(0.6, Math.min(1, (ROOM / length) ** 0.25));
  return html`<div class="pa-paper" style="--scale: ${scale}">
    ${grouped(sheet.fields).map(
      ({ heading, fields }) => html`${heading ? html`<h2>${heading}</h2>` : nothing}
        <dl>
          ${fields.map(
            (field) => html`<div data-type=${field.type} data-key=${field.key}>
              <dt>${field.label === heading ? "" : field.label}</dt>
              <dd>${written(field)}</dd>
            </div>`,
          )}
        </dl>`,
    )}
    ${sheet.leftovers.map(([, label, text]) => html`<p><b>${label}:</b> ${text}</p>`)}
  </div>`;
}

/** @param {Control} field */
function written({ type, value, options }) {
  const labels = new Map(options);
  if (type === "tags" || type === "choices") {
    const boxes = [...new Set([...labels.keys(), ...value])].map(
      (key) => html`<li class=${value.includes(key) ? "pa-on" : ""}>${labels.get(key) ?? key}</li>`,
    );
    return html`<ul class="pa-boxes">${boxes}</ul>`;
  }
  if (type === "switch")
    return html`<ul class="pa-boxes"><li class=${value ? "pa-on" : ""}></li></ul>`;
  return type === "list" ? value.join("; ") : (labels.get(value) ?? value);
}
