// The buttons and forms of the moves that the engine offers.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { nameOf } from "playaid/play/forms.js";
import { t } from "playaid/strings.js";
import { odds } from "playaid/ui/cards.js";
import { control, isText } from "playaid/ui/controls.js";
import { realDice } from "playaid/ui/text-controls.js";

/** @import { PlayPage } from "playaid/play/page.js" */

/**
 * Usual moves as buttons, rare ones behind "More", and the form of whichever is open.
 * @param {PlayPage} page
 * @param {Offer[]} offers
 * @param {unknown} [extra] further buttons for "More"
 */
export function moves(page, offers, extra) {
  const buttons = (/** @type {boolean} */ rare) =>
    repeat(
      offers.filter((offer) => offer.rare === rare && !offer.inline),
      nameOf,
      (offer) => button(page, offer),
    );
  const more = html`<details class="pa-fold">
    <summary>${t("play.more")}</summary>
    <div class="pa-moves">${buttons(true)}${extra}</div>
  </details>`;
  return html`${offers.filter(({ inline }) => inline).map((offer) => inlineForm(page, offer))}
    <div class="pa-moves">
      ${buttons(false)}${extra || offers.some(({ rare }) => rare) ? more : nothing}
    </div>
    ${openedForm(page, offers)}`;
}

/**
 * @param {PlayPage} page
 * @param {Offer} offer
 */
export function button(page, offer) {
  /** @param {string} label @param {Record<string, string>} inputs */
  const one = (label, inputs) =>
    html`<button
      class="pa-button ${offer.rolls && !offer.rare ? "pa-rolls" : ""}"
      aria-expanded=${offer.asks ? page.forms.isOpen(offer, inputs) : nothing}
      @click=${() => (offer.asks ? page.forms.toggle(offer, inputs) : page.act({ ...offer, inputs }))}
    >
      ${label}
    </button>`;
  if (!offer.spread.length) return one(offer.label, {});
  return buttonGroup(
    offer.label,
    offer.spread.map(([inputs, label]) => one(label, inputs)),
  );
}

/**
 * @param {string} label
 * @param {unknown} buttons
 */
export function buttonGroup(label, buttons) {
  return html`<div class="pa-spread" role="group" aria-label=${label}>
    <span class="pa-label" aria-hidden="true">${label}</span>
    <div>${buttons}</div>
  </div>`;
}

/**
 * A control that changes a character as soon as it is changed.
 * @param {PlayPage} page
 * @param {string} target
 * @param {Control} field
 */
export function sheetControl(page, target, field) {
  const { key } = field;
  return control(field, (value, before) => {
    const edit = { move: "edit", target, inputs: { key, value } };
    if (isText(field)) page.typing.save(edit);
    else if (field.type !== "counter") page.act(edit);
    else page.act({ move: "count", target, inputs: { key, by: value - before } });
  });
}

/**
 * @param {PlayPage} page
 * @param {Offer} offer
 */
function inlineForm(page, offer) {
  return offer.form?.fields.map((field) =>
    control(field, (value) => page.act({ ...offer, inputs: { [field.key]: value } })),
  );
}

/**
 * @param {PlayPage} page
 * @param {Offer[]} offers
 */
export function openedForm(page, offers) {
  const open = offers.find((offer) => page.forms.isOpen(offer) && offer.form);
  if (!open) return nothing;
  const beside = html`<span class="pa-detail">${open.form?.preview?.dice}</span>
    <button type="button" class="pa-quiet" @click=${() => page.forms.cancel()}>
      ${t("play.cancel")}
    </button>`;
  return html`<div class="pa-opened" tabindex="-1">${form(page, open, beside)}</div>`;
}

/**
 * @param {PlayPage} page
 * @param {Offer} offer
 * @param {unknown} beside what stands next to its button
 */
export function form({ forms }, offer, beside) {
  if (!offer.form) return nothing;
  const { fields, forecast, preview, refused } = offer.form;
  const name = nameOf(offer);
  const fixed = (/** @type {Control} */ field) => field.max !== null && field.min === field.max;
  const inputs = (/** @type {boolean} */ folded) =>
    repeat(
      fields.filter((field) => Boolean(field.group) === folded && !fixed(field)),
      ({ key }) => key,
      (field) => control(field, () => forms.changed(offer, field)),
    );
  const submit = (/** @type {Event & {target: HTMLFormElement}} */ event) => {
    event.preventDefault();
    forms.submit(offer, event.target);
  };
  const typed = realDice(forms.faces.get(name) ?? "", (faces) => forms.faces.set(name, faces));
  const more = html`<details class="pa-fold" ?open=${offer.rolls && forms.realDice}>
    <summary>${t(offer.rolls ? "roller.more" : "play.more")}</summary>
    ${inputs(true)} ${offer.rolls ? typed : nothing}
  </details>`;
  const marking = fields.some(({ type }) => type === "marks");
  return html`<form class="pa-form" aria-label=${offer.label} @submit=${submit}>
    ${marking ? html`<small>${t("control.marks-hint")}</small>` : nothing}
    <div class="pa-inputs">${inputs(false)}</div>
    ${offer.rolls || fields.some(({ group }) => group) ? more : nothing}
    <div aria-live="polite">
      ${[...forecast, refused].map((line) => line && html`<p class="pa-advice">${line}</p>`)}
    </div>
    ${preview ? odds(preview) : nothing}
    <div class="pa-throw">
      <button class="pa-button pa-primary ${offer.rolls ? "pa-roll" : ""}">
        ${offer.rolls ? t("roller.roll") : offer.label}
      </button>
      ${beside}
    </div>
  </form>`;
}
