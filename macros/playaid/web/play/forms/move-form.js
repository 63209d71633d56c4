// A move's form: its inputs, then the throw, with the odds, the dice and the cost together.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import "playaid/play/dock.js";
import { aimedLabel, aimOf, isHeld } from "playaid/play/foes.js";
import { formName } from "playaid/play/view-parts.js";
import { chip, control, quietButton } from "playaid/ui/controls.js";
import { mentions, richText } from "playaid/ui/rich-text.js";
import { die, odds } from "playaid/ui/tellings.js";
import { realDice } from "playaid/ui/text-controls.js";
import { t } from "playaid/words/strings.js";

/** @import { Forms } from "playaid/play/forms/forms.js" */

/**
 * The one form that is open lies over the page, so that nothing under it moves.
 * @param {PlayPage} page
 */
export function openedForm(page) {
  const { forms } = page;
  const offer = forms.opened;
  if (!offer?.form) return nothing;
  const onKey = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && forms.cancel();
  const { fields } = offer.form;
  const isOneNumber = !offer.rolls && fields.length === 1 && fields[0].type === "number";
  return keyed(
    formName(offer),
    html`<playaid-dock
      name="form"
      class="pa-opened"
      tabindex="-1"
      @keydown=${onKey}
      @playaid-back=${() => forms.putAway()}
      ?data-to-type=${isOneNumber}
    >
      <header>
        <p class="pa-caption">${mentions(offer.label)} <span>${offer.form.subject}</span></p>
        ${quietButton(t("play.cancel"), () => forms.cancel())}
      </header>
      ${form(page, offer, (foot) => html`<div class="pa-foot">${foot}</div>`)}
    </playaid-dock>`,
  );
}

/**
 * @param {PlayPage} page
 * @param {Offer} offer
 * @param {(foot: unknown) => unknown} hold puts the throw in its place
 * @param {string} [drawn] the key of an input that the sheet draws
 */
export function form(page, offer, hold, drawn) {
  const { forms } = page;
  if (!offer.form) return nothing;
  const { title, about, fields, forecast, preview, refused, outdated } = offer.form;
  const inputs = (/** @type {boolean} */ folded) =>
    repeat(
      fields.filter((it) => Boolean(it.group) === folded && !isFixed(it) && it.key !== drawn),
      ({ key }) => key,
      (field) => control(field, () => forms.changed(offer, field)),
    );
  const held = isHeld(page, offer);
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!held) forms.submit(offer);
  };
  const typed = realDice(forms.facesOf(offer), (faces) => forms.typed(offer, faces), offer.draws);
  const untappable = forms.ownDice && offer.form.throw?.faces?.length === 0;
  const isSure = needsNoDice(offer);
  const isBroken = refused && !fields.length && !offer.form.throw;
  const takesDice = offer.rolls && !isSure && !isBroken;
  const fold = takesDice ? t(offer.draws ? "play.more-cards" : "roller.more") : t("play.more");
  const more = html`<details class="pa-fold" ?open=${untappable}>
    <summary>${fold}</summary>
    ${inputs(true)} ${takesDice ? typed : nothing}
  </details>`;
  const isHeaded = offer.main && !forms.isOpen(offer) && (offer.creates || title || offer.called);
  const marking = fields.some(({ type }) => type === "marks");
  const button = mainButton(page, offer, held);
  const isCalled = offer.main && offer.called && !page.view?.seat.gm;
  const call = isCalled && html`<p class="pa-called">${t("calls.called")}</p>`;
  const foot = html`${call || nothing}<div aria-live="polite">${refused && html`<p class="pa-advice">${refused}</p>`}</div>
    ${preview?.odds.length ? (isSure ? sureResult : odds)(preview) : nothing} ${facePad(forms, offer, held)}
    <div class="pa-throw">${isSure ? nothing : [ownDice(forms, offer), secretSwitch(page, offer)]}${button}</div>`;
  return html`<form class="pa-form" ?data-outdated=${outdated} aria-label=${offer.label} @submit=${submit}>
    ${isHeaded ? html`<p class="pa-caption">${mentions(offer.label)}</p>` : nothing}
    ${about ? html`<div class="pa-prose">${richText(about)}</div>` : nothing}
    ${marking ? html`<small>${t("control.marks-hint")}</small>` : nothing}
    <div class="pa-inputs">
      ${inputs(false)} ${takesDice || fields.some(({ group }) => group) ? more : nothing}
    </div>
    <div aria-live="polite">${forecast.map((line) => line && html`<p class="pa-advice">${mentions(line)}</p>`)}</div>
    ${hold(foot)}
  </form>`;
}

/**
 * As its inputs stand, it throws nothing: an amendment may keep every die.
 * @param {Offer} offer
 */
function needsNoDice({ form }) {
  return form?.throw?.count === 0 && !form.throw.after.trim();
}

/** @param {Preview} preview */
function sureResult(preview) {
  const [{ label, tone }, ...others] = preview.odds.filter(({ share }) => share > 0);
  if (others.length) return odds(preview);
  return html`<p class="pa-card pa-sure" data-tone=${tone || "mixed"}>
    <span>${t("play.sure")}</span> <strong class="pa-outcome">${label}</strong>
  </p>`;
}

/**
 * A step that follows a roll keeps its own name, so that it is not taken for a new roll.
 * In a fight the main one says what it will do, to whom and with what.
 * @param {PlayPage} page
 * @param {Offer} offer
 * @param {boolean} held
 */
function mainButton({ forms, view }, offer, held) {
  const { label, rolls, draws, follows, creates, called, main, form, aim, lasting = [] } = offer;
  const isInFight = main && view?.fight;
  const isRoll = rolls && !(draws || follows || creates || called || needsNoDice(offer));
  const target = isInFight && aim && chosen(offer, aim);
  const named = target ? aimedLabel(label, target) : label;
  const plain = isRoll && !isInFight ? t("roller.roll") : named;
  const verb = forms.isSecret(offer) ? t("calls.roll-secretly") : (offer.verb ?? plain);
  // At the foot of a sheet, the heading of its form may be out of sight.
  const title = main && verb !== named && (target ? named : form?.title);
  const means = isInFight ? lasting.filter((key) => key !== aim) : [];
  const sure = [title, ...means.map((key) => chosen(offer, key))].filter(Boolean).join(", ");
  const details = [sure, form?.preview?.dice, form?.cost].filter(Boolean).join(", ");
  return html`<button
    class="pa-button pa-primary pa-roll"
    aria-description=${details || nothing}
    aria-disabled=${held || nothing}
  >
    <span>${verb}</span> <span class="pa-price" aria-hidden="true"><span class="pa-means">${sure}</span>${details.slice(sure.length)}</span>
  </button>`;
}

/**
 * The names of what an input holds.
 * @param {Offer} offer
 * @param {string} key
 */
function chosen({ form }, key) {
  const { value, options = [] } = form?.fields.find((it) => it.key === key) ?? {};
  const taken = options.filter(([option]) => option && [value].flat().includes(option));
  return taken.map(([, label]) => label).join(", ");
}

/**
 * @param {Forms} forms
 * @param {Offer} offer
 */
function ownDice(forms, { form }) {
  if (!form?.throw) return nothing;
  return html`<button
    type="button"
    class="pa-chip pa-own-dice"
    aria-pressed=${forms.ownDice}
    @click=${() => forms.chooseOwnDice(!forms.ownDice)}
  >
    ${t("dice.own")}
  </button>`;
}

/**
 * The GM's, for a roll that no player sees. A form that asks the same by itself needs none.
 * @param {PlayPage} page
 * @param {Offer} offer
 */
function secretSwitch({ forms, view }, offer) {
  const asks = offer.form?.fields.some(({ key, group }) => key === "secret" && !group);
  const mayHide = view?.seat.gm && !view.solo && (view.seat.shared || !offer.target);
  if (!(mayHide && offer.rolls) || asks) return nothing;
  return chip(t("calls.in-secret"), forms.isSecret(offer), () => forms.toggleSecret(offer));
}

/**
 * The faces of the next real die. The last one that is tapped makes the move.
 * @param {Forms} forms
 * @param {Offer} offer
 * @param {boolean} held
 */
function facePad(forms, offer, held) {
  const { die: kind = "", name, faces = [], count = 0 } = offer.form?.throw ?? {};
  const thrown = forms.facesOf(offer).trim();
  if (!forms.ownDice || !(faces.length || thrown)) return nothing;
  const tap = (/** @type {number} */ face) => {
    if (held) return;
    const aim = aimOf(offer);
    if (aim && !thrown) forms.changed(offer, aim); // Its dice are thrown at this foe and no other.
    forms.tapped(offer, face);
  };
  const one = (/** @type {number} */ face) =>
    html`<button type="button" aria-label=${face} aria-disabled=${held || nothing} @click=${() => tap(face)}>
      ${die({ die: kind, face })}
    </button>`;
  const again = html`<b>${thrown}</b>
    ${quietButton(t("dice.again"), () => forms.typed(offer, ""))}`;
  return html`<div class="pa-pad ${thrown ? "pa-begun" : ""}" role="group" aria-label=${t("dice.faces")}>
    <p><span aria-live="polite">${count ? t("dice.tap", { count, die: name }) : ""}</span> ${thrown ? again : nothing}</p>
    <div>${faces.map(one)}</div>
  </div>`;
}

/**
 * It leaves nothing to decide: a single number, or a choice of nothing.
 * @param {Control} field
 */
function isFixed({ type, min, max, options }) {
  if (type === "choices") return !options.length && !min;
  return type === "choice" ? options.every(([key]) => key === "") : max !== null && min === max;
}
