// Buttons, folds, and a control for each type of field that the engine describes.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { mentions } from "playaid/ui/rich-text.js";
import { textControl, typedIn, typing, unlessTyping, wordAdder } from "playaid/ui/text-controls.js";
import { fold } from "playaid/words/matching.js";
import { t } from "playaid/words/strings.js";

/** @typedef {(value: any, shown?: string) => void} Change */

const MOST_BUTTONS = 6;
const SHORT_LABEL = 12;
/** The letters past which an option takes a row to itself. */
const WORDY_OPTION = 28;
/** The letters that a phone shows of a list that is shut. */
const LONGEST_SHUT = 36;
/** From so many boxes on, they can be filtered. */
const MANY_BOXES = 20;

/**
 * @param {Control} field
 * @param {(value: any, before: any) => void} changed
 */
export function control(field, changed) {
  /** @type {Change} */
  const change = (value, shown) => {
    // A second tap may come before the engine has answered the first.
    const before = shown ?? field.value;
    field.value = value;
    changed(value, before);
  };
  const long = field.label.length > SHORT_LABEL; // Such as a question, whose answer needs room.
  const draw = isText(field) ? textControl : CONTROLS[field.type];
  return html`<div class="pa-field ${long ? "pa-long" : ""} ${isWordy(field) ? "pa-in-rows" : ""}" data-type=${field.type} data-key=${field.key} data-entries=${field.entries ?? nothing}>
    ${draw(field, change)} ${hints(field)}
  </div>`;
}

/**
 * Its help, and what the table of its suggestions says about its value.
 * @param {Control} field
 */
export function hints({ help, suggestions, value }) {
  const notes = suggestions?.find(({ text }) => text === value)?.notes ?? [];
  if (!(help || notes.length)) return nothing;
  return html`<div class="pa-hints">
    ${notes.map(([heading, text]) => html`<small><b>${heading}:</b> ${mentions(text)}</small>`)}
    ${help ? html`<small>${mentions(help)}</small>` : nothing}
  </div>`;
}

/** @param {Control} field */
export function isText({ type }) {
  return !(type in CONTROLS);
}

/** @param {Control} field */
export function isWordy({ type, options, entries }) {
  if (entries) return true;
  const hasChips = type === "choices" || (type === "choice" && options.length <= MOST_BUTTONS);
  return hasChips && options.some(([, label]) => label.length > WORDY_OPTION);
}

/** @param {string} look */
const buttonOf = (look) => (/** @type {string} */ label, /** @type {() => unknown} */ tap) =>
  html`<button type="button" class=${look} @click=${tap}>${label}</button>`;

export const plainButton = buttonOf("pa-button");
export const primaryButton = buttonOf("pa-button pa-primary");
export const quietButton = buttonOf("pa-quiet");

/**
 * @param {string} summary
 * @param {unknown} content
 */
export function foldOut(summary, content) {
  return html`<details class="pa-fold"><summary>${summary}</summary>${content}</details>`;
}

/**
 * @param {unknown} label
 * @param {boolean} pressed
 * @param {() => void} tap
 */
export function chip(label, pressed, tap, barred = false) {
  return html`<button
    type="button"
    class="pa-chip"
    aria-pressed=${pressed}
    aria-disabled=${barred || nothing}
    @click=${tap}
  >
    ${label}
  </button>`;
}

/**
 * @param {string} label
 * @param {unknown} content
 */
export function chipGroup(label, content) {
  return html`<div class="pa-chips" role="group" aria-label=${label}>
    <span class="pa-label" aria-hidden="true">${mentions(label)}</span>${content}
  </div>`;
}

/**
 * @param {Control} field
 * @param {Change} change
 */
export function stepper(field, change) {
  const most = field.overflows ? null : field.max;
  const allowed = (/** @type {number} */ value) =>
    Number.isInteger(value) && value >= (field.min ?? -Infinity) && value <= (most ?? Infinity);
  /** @param {number} value @param {Element} tapped keeps the focus, so nothing else is read out */
  const go = (value, tapped) => {
    if (!allowed(value)) return;
    tapped.parentElement?.querySelector("[aria-live]")?.replaceChildren(`${field.label} ${value}`);
    change(value);
  };
  /** @param {number} step @param {string} sign @param {string} words */
  const button = (step, sign, words) => html`<button
    type="button"
    aria-label=${t(words, { label: field.label })}
    aria-disabled=${!allowed(field.value + step)}
    @click=${(/** @type {{target: Element}} */ { target }) => go(field.value + step, target)}
  >
    ${sign}
  </button>`;
  const typed = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    typedIn(target);
    if (allowed(target.valueAsNumber)) change(target.valueAsNumber);
    else target.value = field.value;
  };
  return html`<span class="pa-label" aria-hidden="true">${mentions(field.label)}</span>
    <span class="pa-stepper">
      ${button(-1, "−", "control.less")}
      <input
        type="number"
        aria-label=${field.label}
        min=${field.min ?? nothing}
        max=${most ?? nothing}
        .value=${unlessTyping(String(field.value))}
        @input=${typing(() => {})}
        @change=${typed}
      />
      <span class="pa-unseen" aria-live="polite"></span>
      ${button(+1, "+", "control.more")}
    </span>`;
}

/**
 * @param {string} label
 * @param {boolean} ticked
 * @param {() => void} flip
 */
export function checkbox(label, ticked, flip) {
  return html`<label class="pa-switch">
    <input type="checkbox" .checked=${live(ticked)} @change=${flip} /> ${mentions(label)}
  </label>`;
}

/**
 * @param {Control} field
 * @param {Change} change
 */
function choice(field, change) {
  if (field.options.length <= MOST_BUTTONS || field.entries) {
    const chips = field.options.map(([key, label]) =>
      chip(withBrief(field, key, label), key === field.value, () => change(key)),
    );
    return chipGroup(field.label, sifted(field, chips));
  }
  // A shut list cuts off a long name, and the price at its end.
  const chosen = new Map(field.options).get(field.value) ?? "";
  const whole = html`<small aria-hidden="true">${chosen}</small>`;
  return html`<label>
    <span class="pa-label">${mentions(field.label)}</span>
    <select @change=${(/** @type {any} */ event) => change(event.target.value)}>
      ${field.options.map(
        ([key, label]) =>
          html`<option value=${key} .selected=${live(key === field.value)}>${label}</option>`,
      )}
    </select>
  </label>${chosen.length > LONGEST_SHUT ? whole : nothing}`;
}

/**
 * Boxes to tick. Tags also take words of one's own.
 * @param {Control} field
 * @param {Change} change
 */
function boxes(field, change) {
  const labels = new Map(field.options);
  for (const own of field.value) if (!labels.has(own)) labels.set(own, own);
  // Where one may be ticked, a tap on another takes its place.
  const isFull = () => (field.max ?? 0) > 1 && field.value.length >= (field.max ?? 0);
  const flip = (/** @type {string} */ key) => {
    const others = field.value.filter((/** @type {string} */ other) => other !== key);
    if (field.value.includes(key)) change(others);
    else if (!isFull()) change(field.max === 1 ? [key] : [...others, key]);
  };
  const chips = [...labels].map(([key, label]) => {
    const ticked = field.value.includes(key);
    return chip(withBrief(field, key, label), ticked, () => flip(key), !ticked && isFull());
  });
  const adder = wordAdder(field, (words) => change([...field.value, words]));
  return chipGroup(field.label, [
    howMany(field),
    field.type === "tags" ? [chips, adder] : sifted(field, chips),
  ]);
}

/**
 * @param {Control} field
 * @param {string} key
 * @param {string} label
 */
function withBrief({ entries }, key, label) {
  if (!entries) return label;
  return html`<span><b>${label}</b> <playaid-brief aria-hidden="true" entry="${entries}/${key}"></playaid-brief></span>`;
}

/**
 * Many options can be filtered, and many stat blocks scroll by themselves.
 * @param {Control} field
 * @param {unknown[]} chips
 */
function sifted(field, chips) {
  if (!field.entries) return [chips.length >= MANY_BOXES ? sieve(field) : nothing, chips];
  const isLong = chips.length > MOST_BUTTONS;
  return html`${isLong ? sieve(field) : nothing}<div class=${isLong ? "pa-blocks pa-scrolls" : "pa-blocks"}>${chips}</div>`;
}

/** @param {Control} field */
function howMany({ min: least, max: most }) {
  if (!(least || most)) return nothing;
  let words = t(most ? "control.choose-most" : "control.choose-least", { least, most });
  if (least && most) words = t("control.choose-between", { least, most });
  if (least === most) words = t("control.choose", { number: most });
  return html`<small class="pa-how-many">${words}</small>`;
}

/**
 * Hides the boxes beside it that lack what is typed, unless they are ticked.
 * @param {Control} field
 */
function sieve({ label }) {
  const sift = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const wanted = fold(target.value.trim());
    for (const box of target.parentElement?.querySelectorAll(".pa-chip") ?? []) {
      const stays = box.ariaPressed === "true" || fold(box.textContent ?? "").includes(wanted);
      box.toggleAttribute("hidden", !stays);
    }
  };
  return html`<input
    type="search"
    autocomplete="off"
    aria-label=${t("control.filter", { label })}
    placeholder=${t("filter.label")}
    @input=${sift}
    @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.preventDefault()}
  />`;
}

/**
 * @param {Control} field
 * @param {Change} change
 */
function list(field, change) {
  /** @type {string[]} */
  const lines = field.value;
  const items = lines.map(
    (line, place) => html`<span class="pa-item">
      ${line}
      <button
        type="button"
        aria-label=${t("control.remove", { label: line })}
        @click=${() => change(lines.filter((_, other) => other !== place))}
      >
        ×
      </button>
    </span>`,
  );
  const adder = wordAdder(field, (words) => change([...field.value, words]));
  return chipGroup(field.label, [items, adder]);
}

const MARKS = new Map([
  [0, { next: 1, sign: "", words: "control.neutral" }],
  [1, { next: -1, sign: "+", words: "control.helps" }],
  [-1, { next: 0, sign: "−", words: "control.hinders" }],
]);

/**
 * @param {Control} field
 * @param {Change} change
 */
function marks(field, change) {
  const open = field.options.length === 0;
  const options = open ? Object.keys(field.value).map((own) => [own, own]) : field.options;
  const markOf = (/** @type {string} */ key) =>
    Object.hasOwn(field.value, key) ? field.value[key] : 0;
  const chips = options.map(([key, label]) => {
    const mark = MARKS.get(markOf(key));
    return html`<button
      type="button"
      class="pa-chip"
      data-mark=${markOf(key)}
      aria-label=${t(mark?.words ?? "", { label })}
      @click=${() => change({ ...field.value, [key]: MARKS.get(markOf(key))?.next })}
    >
      <b>${mark?.sign}</b>${label}
    </button>`;
  });
  if (!open) return chipGroup(field.label, chips);
  const adder = wordAdder(
    field,
    (words) => change({ ...field.value, [words]: 1 }),
    `+ ${field.label}`,
  );
  return html`<div class="pa-chips">${chips}${adder}</div>`;
}

/** @type {Record<string, (field: Control, change: Change) => unknown>} */
const CONTROLS = {
  number: stepper,
  counter: stepper,
  switch: (field, change) => checkbox(field.label, field.value, () => change(!field.value)),
  choice,
  choices: boxes,
  tags: boxes,
  list,
  marks,
  derived: ({ label, value }) =>
    html`<span class="pa-label">${mentions(label)}</span> <b>${value}</b>`,
};
