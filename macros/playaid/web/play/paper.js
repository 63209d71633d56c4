// The open character as it prints: like a pre-gen's PDF, with no controls.

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { delivery } from "playaid/build.js";
import { factList } from "playaid/play/panel-text.js";
import { clock, lookOf, tickedBoxes } from "playaid/ui/tracks.js";
import { signed } from "playaid/ui/values.js";
import { t } from "playaid/words/strings.js";

// Characters that fit a page at full size. More shrink, as far as is legible, and then flow on.
const ROOM = 700;
const LONG_ENTRY = 300;
const LONGEST_CODE = 1600;
const MOST_FREE_SLOTS = 30;

/**
 * Prints the sheet with a code that opens it, unless it is secret or has no address on the web.
 * @param {PlayPage} page
 * @param {Panel} who
 */
export async function printSheet(page, who) {
  const code = who.secret || delivery === "folder" ? nothing : await codeOf(page, who);
  const corner = page.querySelector(".pa-paper .pa-corner");
  if (corner instanceof HTMLElement) render(code, corner);
  await page.print();
}

/**
 * @param {PlayPage} page
 * @param {Panel} who
 */
async function codeOf(page, who) {
  try {
    const { link = "" } = await page.prepare("character", who.id);
    const { qrCode } = await import("playaid/ui/qr.js");
    const label = t("paper.scan");
    return link && link.length <= LONGEST_CODE ? html`${qrCode(link, label)}${label}` : nothing;
  } catch {
    return nothing; // The sheet is still worth printing.
  }
}

/**
 * @param {PlayPage} page
 * @param {Sheet | null | undefined} sheet
 */
export function paperSheet(page, sheet) {
  showOwnMoves(sheet?.entries ?? []);
  if (!sheet) return nothing;
  const onePage = sheet.fields.filter(({ type }) => type !== "journal");
  const values = JSON.stringify(onePage.map(({ value }) => value));
  const scale = Math.max(0.6, Math.min(1, (ROOM / values.length) ** 0.25));
  const fields = new Map(sheet.fields.map((field) => [field.key, field]));
  const part = (/** @type {Part} */ { heading, keys }) =>
    html`${heading ? html`<h2 class="pa-banner">${heading}</h2>` : nothing}
      <dl>${keys.flatMap((key) => fields.get(key) ?? []).map((field) => entry(field, heading))}</dl>`;
  const { head, first, then } = sheet.layout;
  // A code is for the sheet as it was, and goes when that changes.
  const corner = keyed(sheet.id + values, html`<div class="pa-corner"></div>`);
  return html`<div class="pa-paper" style="--scale: ${scale}">
    <header>
      <div>
        <p>${page.dataset.name}</p>
        ${part({ heading: "", keys: head })}
      </div>
      ${corner}
    </header>
    ${[...first, ...then].map(
      (row) =>
        html`<div class="pa-row">${row.map((column) => html`<div>${column.map(part)}</div>`)}</div>`,
    )}
    ${sheet.leftovers.map(([, label, text]) => html`<p><b>${label}:</b> ${text}</p>`)}
    ${chart(sheet.chart)}
  </div>`;
}

/**
 * The page itself has every move that a character may come by.
 * @param {string[]} entries
 */
function showOwnMoves(entries) {
  const held = entries.flatMap((entry) => [entry, entry.split("/")[0]]);
  for (const move of document.querySelectorAll(".pa-paper [data-brought-by]")) {
    const bringers = JSON.parse(move.getAttribute("data-brought-by") ?? "[]");
    move.toggleAttribute("hidden", !held.some((it) => bringers.includes(it)));
  }
}

/**
 * As the table's settings have it. It takes the place of the page's own.
 * @param {string[][]} rows
 */
function chart([headings, ...rows]) {
  if (!headings) return nothing;
  return html`<table class="pa-chart">
    <thead><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;
}

/**
 * @param {Control} field
 * @param {string} heading
 */
function entry(field, heading) {
  const { key, label, used, max } = field;
  const shape = shapeOf(field);
  const load = shape === "slots" ? t("play.out-of", { value: used, most: max }) : "";
  return html`<div data-shape=${shape} data-key=${key} ?data-long=${String(field.value).length > LONG_ENTRY}>
    <dt>${label === heading ? "" : label} ${load && html`<small>${load}</small>`}</dt>
    <dd>${drawn(field, shape)}</dd>
  </div>`;
}

/** @param {Control} field */
function shapeOf(field) {
  const { type, value, max, single } = field;
  if (type === "track") return lookOf(field) === "number" ? "figure" : lookOf(field);
  if (type === "things") return single ? "line" : max === null ? "list" : "slots";
  if (["number", "counter", "dice"].includes(type)) return "figure";
  if (type === "derived") return String(value).length < 10 ? "figure" : "line";
  if (["tags", "choices", "switch"].includes(type)) return "ticks";
  return ["note", "list", "journal"].includes(type) ? type : "line";
}

/**
 * @param {Control} field
 * @param {string} shape
 * @returns {unknown}
 */
function drawn(field, shape) {
  const { type, value, options, things } = field;
  const most = field.max ?? 0;
  const labels = new Map(options);
  switch (shape) {
    case "figure":
      return type === "track" ? `${value} / ${most}` : signed(value);
    case "clock":
      return clock(value, most);
    case "boxes":
    case "dots":
      return Array.from({ length: most }, (_, place) => mark(place < value, shape));
    case "tally":
      return tickedBoxes(field);
    case "ticks":
      if (type === "switch") return mark(value, "boxes");
      return [...new Set([...labels.keys(), ...value])].map(
        (key) => html`<span>${mark(value.includes(key), "boxes")} ${labels.get(key) ?? key}</span>`,
      );
    case "slots":
      return slots(field);
    case "list":
      return [...(things?.map(thing) ?? value), "", ""].map((line) => html`<div>${line}</div>`);
    case "journal":
      return [
        field.earlier ? html`<p>${t("journal.unprinted", { count: field.earlier })}</p>` : nothing,
        value.map(
          (/** @type {string[]} */ [, prompt, text]) => html`<q>${prompt}</q><p>${text}</p>`,
        ),
      ];
    default:
      return Array.isArray(value) ? value.join("; ") : (labels.get(value) ?? value);
  }
}

/**
 * @param {boolean} filled
 * @param {string} look
 */
function mark(filled, look) {
  return html`<i data-look=${look} class=${filled ? "pa-on" : ""}></i>`;
}

/** @param {Panel} carried */
function thing({ title, facts, tracked = [] }) {
  const tracks = tracked
    .filter(({ type }) => type === "track")
    .map((track) => html`<small>${track.label} ${drawn(track, shapeOf(track))}</small>`);
  return html`${title} <small>${factList(facts)}</small> ${tracks}`;
}

/**
 * Numbered, with each thing across as many as it takes.
 * @param {Control} field
 */
function slots({ things = [], sizes = [], used = 0, max }) {
  const free = Math.max(0, Math.min((max ?? 0) - used, MOST_FREE_SLOTS));
  let last = 0;
  return [...sizes, ...Array(free).fill(1)].map((size, place) => {
    const first = last + 1;
    last += size;
    const numbers = size > 1 ? `${first}–${last}` : size ? first : "–";
    return html`<div style="--size: ${Math.min(size, 3)}">
      <b>${numbers}</b><span>${things[place] ? thing(things[place]) : nothing}</span>
    </div>`;
  });
}
