// The fields of a character, a thing or the table. Each is changed as soon as its control is.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { buttons } from "playaid/play/forms/move-buttons.js";
import { journal } from "playaid/play/journal.js";
import { factList, meters, note, repeats, traits } from "playaid/play/panel-text.js";
import { passageLink } from "playaid/play/passages.js";
import { control, isText, isWordy } from "playaid/ui/controls.js";
import { drawer, face } from "playaid/ui/drawer.js";
import { mentions, richText } from "playaid/ui/rich-text.js";
import { wordAdder } from "playaid/ui/text-controls.js";
import { track } from "playaid/ui/tracks.js";
import { fixed, tile, written } from "playaid/ui/values.js";
import { t } from "playaid/words/strings.js";

/** @import { Showing } from "playaid/ui/values.js" */

/** The letters of the words that a phone can show in a row, to be ticked where they stand. */
const ROW_OF_WORDS = 56;

/**
 * A field as it is read. Words are written in place, and what counts in play takes one tap.
 * @param {PlayPage} page
 * @param {string} target
 * @param {Control} field
 * @param {Showing} [how]
 */
export function fieldValue(page, target, field, how) {
  const { type } = field;
  if (type === "derived") return fixed(field);
  const drawn = fieldControl(page, target, field, how);
  if (type === "number") return tile(field, drawn, how);
  const isWords = ["choice", "choices", "tags", "list"].includes(type) || field.single;
  return isWords ? written(field, drawn) : drawn;
}

/**
 * @param {PlayPage} page
 * @param {string} target
 * @param {Control} field
 * @param {Showing} [how]
 * @returns {unknown}
 */
export function fieldControl(page, target, field, how) {
  const { key, type } = field;
  const count = (/** @type {number} */ by, part = "") =>
    page.act({ move: "count", target, inputs: { key: key + part, by } });
  if (type === "track") return track(field, count, how);
  if (type === "things") return things(page, field);
  if (type === "journal") return journal(page, target, field);
  const isHero = page.view?.cast.some(({ id }) => id === target);
  const isThingsName = key === "name" && target !== "table" && !isHero;
  return control(field, (value, before) => {
    if (isText(field)) page.typing.save(target, key, value, before, isThingsName);
    else if (type === "counter") count(value - before);
    else if (Array.isArray(before)) editList(page, target, key, before, value);
    else page.act({ move: "edit", target, inputs: { key, value } });
  });
}

/**
 * It says what it started from, since at a live table someone else may change the list first.
 * @param {PlayPage} page
 * @param {string} target
 * @param {string} key
 * @param {unknown[]} was
 * @param {unknown} value
 */
function editList(page, target, key, was, value) {
  page.act({ move: "edit", target, inputs: { key, value, was } });
}

/** @param {Control} field */
export function isTicked({ type, options }) {
  const letters = options.map(([, label]) => label).join("").length;
  return type === "tags" && letters > 0 && letters <= ROW_OF_WORDS;
}

/**
 * @param {PlayPage} page
 * @param {string} target
 * @param {Control} field
 */
export function tickBoxes(page, target, field) {
  return fieldControl(page, target, { ...field, type: "choices", help: "" });
}

/**
 * The room for words that have no box.
 * @param {PlayPage} page
 * @param {string} target
 * @param {Control} field
 */
export function ownWords(page, target, field) {
  const add = (/** @type {string} */ words) =>
    editList(page, target, field.key, field.value, [...field.value, words]);
  return wordAdder(field, add, `+ ${field.label}`);
}

/**
 * @param {PlayPage} page
 * @param {Control} field
 */
function things(page, { label, help, used = 0, max, things = [], offers = [] }) {
  const over = max !== null && used > max;
  return html`<div class="pa-field" data-type="things" role="group" aria-label=${label}>
    <span class="pa-label">
      ${mentions(label)} ${max === null ? nothing : html`<b>${t("play.out-of", { value: used, most: max })}</b>`}
    </span>
    <ul>
      ${repeat(
        things,
        ({ id }) => id,
        (thing) => carried(page, thing),
      )}
    </ul>
    <div aria-live="polite">
      ${over ? html`<p class="pa-advice">${t("things.over", { label })}</p>` : nothing}
    </div>
    ${buttons(page, offers)}
    ${help ? html`<small>${mentions(help)}</small>` : nothing}
  </div>`;
}

/**
 * A thing's fields as its own small sheet, where a chosen thing and wordy boxes stand open.
 * @param {PlayPage} page
 * @param {string} target
 * @param {Control[]} fields
 */
export function smallSheet(page, target, fields) {
  if (!fields.length) return nothing;
  const draw = (/** @type {Control} */ field) => {
    const standsOpen = field.single || (field.type === "choices" && isWordy(field));
    return (standsOpen ? fieldControl : fieldValue)(page, target, field);
  };
  return html`<div class="pa-made pa-small-sheet">
    <div class="pa-part"><div class="pa-values">${repeat(fields, ({ key }) => key, draw)}</div></div>
  </div>`;
}

/**
 * One line, with what is used in play. The rest opens from its name.
 * @param {PlayPage} page
 * @param {Panel} thing
 */
function carried(page, thing) {
  const { id, title, mine, tracked = [], controls = [], offers } = thing;
  const tracks = tracked.filter(({ type }) => type === "track");
  const inside = [...controls, ...tracked.filter((field) => !tracks.includes(field))];
  inside.sort((a, b) => Number(a.key === "name") - Number(b.key === "name")); // It is just above.
  const texts = thing.lines.filter((line) => line.length && !repeats(thing, line));
  // Someone else's thing has little to offer but to be taken.
  const far = offers.filter(({ rare }) => rare && mine);
  const near = offers.filter((offer) => !far.includes(offer));
  const passage = passageLink(page, thing);
  const opens =
    passage ||
    inside.length ||
    texts.length ||
    far.length ||
    thing.tags.length ||
    thing.note.length;
  const name = html`<span class="pa-phrase">${title}</span>
    <span class="pa-facts">${chosen(tracked)}${factList(thing.facts)}</span>`;
  return html`<li class="pa-opens ${tracks.length > 1 ? "pa-tracks" : ""}" data-id=${id} aria-label=${title} tabindex="-1">
    ${opens ? face(name) : html`<span class="pa-unopened">${name}</span>`}
    ${tracks.map((field) => fieldControl(page, id, field))} ${meters(thing)} ${buttons(page, near)}
    ${drawer(html`${texts.map((line) => html`<div class="pa-prose">${richText(line)}</div>`)}
      ${traits(thing)} ${note(thing)} ${passage} ${smallSheet(page, id, inside)}
      <div class="pa-moves">${buttons(page, far)}</div>`)}
  </li>`;
}

/**
 * What a made-up thing was given, which no catalogue says of it.
 * @param {Control[]} tracked
 */
function chosen(tracked) {
  return tracked.map(({ type, label, value, options }) => {
    if (type === "choice") return html`<span>${new Map(options).get(value)}</span> `;
    return type === "number" && value ? factList({ [label]: value }) : nothing;
  });
}
