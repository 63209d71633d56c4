// What a panel has to be read: its text, traits, note, facts and meters.

import { html, nothing } from "lit-html";
import { face } from "playaid/ui/drawer.js";
import { mentions, richText } from "playaid/ui/rich-text.js";
import { signed } from "playaid/ui/values.js";
import { t } from "playaid/words/strings.js";

/** The letters past which a text is cut short until it is asked for. */
const LONG_TEXT = 240;
const MOST_PIPS = 12;

/**
 * Those that repeat a control give way to it when their panel's line is opened.
 * @param {Panel} panel
 */
export function lines(panel) {
  const look = (/** @type {string | RichText} */ line) => (repeats(panel, line) ? "pa-echo" : "");
  return panel.lines.filter(Boolean).map((line) => passage(line, look(line)));
}

/**
 * The line only says what one of the panel's controls shows.
 * @param {Panel} panel
 * @param {string | RichText} line
 */
export function repeats({ controls = [] }, line) {
  return typeof line === "string" && controls.some(({ label }) => line.startsWith(`${label}: `));
}

/** @param {Panel} panel */
export function traits({ tags }) {
  return tags.length
    ? html`<p class="pa-traits">${tags.map((tag, at) => [at ? " · " : "", mentions(tag)])}</p>`
    : nothing;
}

/** @param {Panel} panel */
export function note({ note }) {
  return note.length ? passage(note, "pa-note") : nothing;
}

/**
 * @param {string | RichText} text
 * @param {string} look
 */
function passage(text, look) {
  const whole = html`<div class="pa-prose ${look}">${richText(text)}</div>`;
  const spans = Array.isArray(text)
    ? text.flatMap((it) => it.spans ?? it.items?.flat() ?? [])
    : [{ text }];
  if (spans.map((span) => span.text).join("").length <= LONG_TEXT) return whole;
  return html`<div class="pa-cut pa-opens ${look === "pa-echo" ? look : ""}" tabindex="-1">${whole}${face(t("play.read-on"))}</div>`;
}

/** @param {Panel} panel */
export function meters({ meters }) {
  return Object.entries(meters).map(([name, [value, most]]) => {
    const pip = (/** @type {unknown} */ _, /** @type {number} */ place) =>
      html`<i class=${place < value ? "pa-on" : ""}></i>`;
    return html`<span class="pa-gauge">
      <span><span class="pa-label">${mentions(name)}</span> <b>${t("play.out-of", { value, most })}</b></span>
      <span class="pa-pips">${most <= MOST_PIPS ? Array.from({ length: most }, pip) : nothing}</span>
    </span>`;
  });
}

/** @param {Panel["facts"]} facts */
export function factList(facts) {
  return Object.entries(facts).map(
    ([name, value]) => html`<span>${mentions(name)} <b>${signed(value)}</b></span> `,
  );
}
