// Controls that are typed into.

import { html, noChange, nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { mentions } from "playaid/ui/rich-text.js";
import { t } from "playaid/words/strings.js";

/** @type {WeakSet<EventTarget>} Inputs whose latest text the engine has not yet sent back. */
const ahead = new WeakSet();
/** @type {WeakMap<EventTarget, string>} What each input holds, until its next keystroke is read. */
const held = new WeakMap();
/** The letters before the caret by which its place is found again. */
const NEAR_CARET = 24;

/** Shows a value, but never in place of newer typing. */
export const unlessTyping = directive(
  class extends Directive {
    /** @param {string} value */
    render(value) {
      return value;
    }

    /**
     * @param {any} part
     * @param {[string]} values
     */
    update({ element }, [value]) {
      // A thing's name comes back without the space that was typed before its next word.
      const isNewer = ahead.has(element) || element.value.trim() === value;
      if (element.value === value) ahead.delete(element);
      else if (!(isNewer && element === document.activeElement)) refill(element, value);
      held.set(element, element.value);
      return noChange;
    }
  },
);

/**
 * Someone else may have written in the same text, and the caret stays behind the same words.
 * @param {HTMLInputElement} input
 * @param {string} value
 */
function refill(input, value) {
  const caret = input === document.activeElement ? input.selectionStart : null;
  const old = input.value;
  input.value = value;
  if (caret === null || !old) return;
  const near = old.slice(Math.max(caret - NEAR_CARET, 0), caret);
  const found = value.indexOf(near, Math.max(caret - near.length, 0));
  const place = found < 0 ? Math.max(value.length - (old.length - caret), 0) : found + near.length;
  input.setSelectionRange(place, place);
}

/** @param {(text: string, before: string) => void} change */
export function typing(change) {
  return (/** @type {{target: HTMLInputElement}} */ { target }) => {
    ahead.add(target);
    const before = held.get(target) ?? "";
    held.set(target, target.value);
    change(target.value, before);
  };
}

/**
 * From now on the input shows its value again, even if what was typed is refused.
 * @param {HTMLInputElement} input
 */
export function typedIn(input) {
  ahead.delete(input);
}

/**
 * @param {Control} field
 * @param {(text: string, before: string) => void} change
 */
export function textControl(field, change) {
  const value = unlessTyping(field.value);
  const input =
    field.type === "note"
      ? html`<textarea rows="1" .value=${value} @input=${typing(change)}></textarea>`
      : html`<input
          autocomplete="off"
          list=${listId(field)}
          .value=${value}
          @input=${typing(change)}
        />`;
  return html`<label>
      <span class="pa-label">${mentions(field.label)}</span><span class="pa-ink" data-text=${field.value}>${input}</span>
    </label>
    ${suggestions(field)}`;
}

/**
 * A box that adds what is typed on Enter, or on leaving it.
 * @param {Control} field
 * @param {(words: string) => void} add
 */
export function wordAdder(field, add, placeholder = t("control.add")) {
  const commit = (/** @type {{target: any}} */ { target }) => {
    const words = target.value.trim();
    target.value = "";
    if (words) add(words);
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault(); // It would submit the form around it.
    commit(event);
  };
  return html`<input
      class="pa-adder"
      autocomplete="off"
      enterkeyhint="done"
      aria-label=${t("control.add-to", { label: field.label })}
      placeholder=${placeholder}
      list=${listId(field)}
      @keydown=${onKey}
      @change=${commit}
    />${suggestions(field)}`;
}

/**
 * @param {string} label
 * @param {unknown} box
 */
export function labelled(label, box) {
  return html`<label class="pa-field"><span class="pa-label">${label}</span>${box}</label>`;
}

/**
 * A box for dice that were thrown elsewhere, or for cards that were drawn there.
 * @param {string} faces
 * @param {(faces: string) => void} change
 */
export function realDice(faces, change, cards = false) {
  const box = html`<input
    name="faces"
    autocomplete="off"
    placeholder=${t(cards ? "table.real-cards-hint" : "control.real-dice-hint")}
    .value=${unlessTyping(faces)}
    @input=${(/** @type {any} */ event) => change(event.target.value)}
  />`;
  return labelled(t(cards ? "table.real-cards" : "control.real-dice"), box);
}

/** @param {Control} field */
function listId({ key, suggestions = [] }) {
  // A hero and a thing may have fields of one key, with different tables.
  const name = `${key} ${suggestions.length} ${suggestions[0]?.text}`;
  return suggestions.length ? `pa-suggest-${encodeURIComponent(name)}` : nothing;
}

/** @param {Control} field */
function suggestions(field) {
  if (!field.suggestions?.length) return nothing;
  return html`<datalist id=${listId(field)}>
    ${field.suggestions.map(({ text }) => html`<option value=${text}></option>`)}
  </datalist>`;
}
