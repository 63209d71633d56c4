// The buttons and forms of the moves that the engine offers.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { t } from "playaid/strings.js";
import { odds } from "playaid/ui/cards.js";
import { chipGroup, control } from "playaid/ui/controls.js";
import { realDice } from "playaid/ui/text-controls.js";

/** @import { PlayPage } from "playaid/play/page.js" */

/** @param {Offer} offer */
export const nameOf = (offer) => `${offer.move} ${offer.target}`;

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
  const open = offers.find((offer) => nameOf(offer) === page.openForm && offer.form);
  const more = html`<details class="pa-fold">
    <summary>${t("play.more")}</summary>
    <div class="pa-moves">${buttons(true)}${extra}</div>
  </details>`;
  return html`${offers.filter(({ inline }) => inline).map((offer) => inlineForm(page, offer))}
    <div class="pa-moves">
      ${buttons(false)}${extra || offers.some(({ rare }) => rare) ? more : nothing}
    </div>
    ${open ? form(page, open, { closable: true }) : nothing}`;
}

/**
 * @param {PlayPage} page
 * @param {Offer} offer
 */
export function button(page, offer) {
  /** @param {string} label @param {Record<string, string>} inputs */
  const one = (label, inputs) => {
    const tap = () =>
      offer.asks ? page.toggleForm(offer, inputs) : page.act({ ...offer, inputs });
    const open = page.openForm === nameOf(offer) && page.draftHas(offer, inputs);
    return html`<button
      class="pa-button ${offer.rolls && !offer.rare ? "pa-rolls" : ""}"
      data-move=${nameOf(offer)}
      aria-expanded=${offer.asks ? open : nothing}
      @click=${tap}
    >
      ${label}
    </button>`;
  };
  if (!offer.spread.length) return one(offer.label, {});
  return chipGroup(
    offer.label,
    offer.spread.map(([inputs, label]) => one(label, inputs)),
  );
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
 * @param {Offer} offer
 * @param {{closable?: boolean, result?: unknown}} how `result` goes under the button
 */
export function form(page, offer, { closable, result }) {
  if (!offer.form) return nothing;
  const { fields, forecast, preview, refused } = offer.form;
  const name = nameOf(offer);
  const idle = (/** @type {Control} */ field) => field.max !== null && field.min === field.max;
  const inputs = (/** @type {boolean} */ folded) =>
    repeat(
      fields.filter((field) => Boolean(field.group) === folded && !idle(field)),
      ({ key }) => key,
      (field) => control(field, (value) => page.draft(offer, field.key, value)),
    );
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    page.submit(offer);
  };
  const more = html`<details class="pa-fold">
    <summary>${t(offer.rolls ? "roller.more" : "play.more")}</summary>
    ${inputs(true)}
    ${offer.rolls ? realDice(page.faces.get(name) ?? "", (faces) => page.faces.set(name, faces)) : nothing}
  </details>`;
  const cancel = html`<button type="button" class="pa-quiet" @click=${() => page.closeForm()}>
    ${t("play.cancel")}
  </button>`;
  return html`<form class="pa-form ${closable ? "pa-opened" : ""}" aria-label=${offer.label} tabindex="-1" @submit=${submit}>
    ${fields.some(({ type }) => type === "marks") ? html`<small>${t("control.marks-hint")}</small>` : nothing}
    <div class="pa-inputs">${inputs(false)}</div>
    <div aria-live="polite">
      ${forecast.map((line) => html`<p class="pa-advice">${line}</p>`)}
      ${refused ? html`<p class="pa-advice">${refused}</p>` : nothing}
    </div>
    ${preview ? odds(preview) : nothing}
    <div class="pa-throw">
      <button class="pa-button pa-primary ${offer.rolls ? "pa-roll" : ""}">
        ${offer.rolls ? t("roller.roll") : offer.label}
      </button>
      ${result ?? (preview ? html`<span class="pa-detail">${preview.dice}</span>` : nothing)}
      ${closable ? cancel : nothing}
    </div>
    ${offer.rolls || fields.some(({ group }) => group) ? more : nothing}
  </form>`;
}
