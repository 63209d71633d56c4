// The things on the table, each with its own moves.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { copyEntry } from "playaid/play/log.js";
import { form, moves, sheetControl } from "playaid/play/moves.js";
import { t } from "playaid/strings.js";
import { wholeCard } from "playaid/ui/cards.js";

/** @import { PlayPage } from "playaid/play/page.js" */

/**
 * @param {PlayPage} page
 * @param {Panel} panel
 */
export function thingPanel(page, panel) {
  return frame(panel, [summary(panel, panel.tags), moves(page, panel.offers)]);
}

/**
 * A character as the GM sees it, among the others.
 * @param {PlayPage} page
 * @param {CharacterPanel} who
 */
export function partyPanel(page, who) {
  const sheet = html`<button class="pa-button" @click=${() => page.show("sheet", who.id)}>
    ${t("play.open-sheet")}
  </button>`;
  const tracked = who.tracked.map((field) => {
    if (field.type !== "tags") return sheetControl(page, who.id, { ...field, help: "" });
    return html`<details class="pa-fold pa-ticked">
      <summary>${field.label}: ${field.value.join(", ") || t("play.none")}</summary>
      ${sheetControl(page, who.id, field)}
    </details>`;
  });
  return frame(who, [
    summary(who, who.tags),
    html`<div class="pa-inputs">${tracked}</div>`,
    moves(page, who.offers, [sheet, shareButton(page, who)]),
    lastCards(page, who),
    afterRoll(page, who),
  ]);
}

/**
 * A character as its player sees it: the usual roll is always ready.
 * @param {PlayPage} page
 * @param {CharacterPanel} who
 */
export function playerPanel(page, who) {
  const main = who.offers.find((offer) => offer.main);
  const others = who.offers.filter((offer) => !offer.main);
  const print = html`<button class="pa-button" @click=${() => window.print()}>${t("play.print")}</button>`;
  const tracked = who.tracked.map((field) => sheetControl(page, who.id, field));
  // The roll's own form shows the traits and the scores.
  const listed = main?.form?.fields.some(({ options }) => options.length);
  return frame(who, [
    summary(listed ? { ...who, facts: {} } : who, listed ? [] : who.tags),
    main ? form(page, main, lastCards(page, who)) : lastCards(page, who),
    afterRoll(page, who),
    moves(page, others, [shareButton(page, who), print]),
    html`<div class="pa-inputs pa-tracked">${tracked}</div>`,
  ]);
}

/**
 * @param {Panel} panel
 * @param {unknown} content
 */
function frame(panel, content) {
  return html`<section
    class="pa-panel ${panel.secret ? "pa-secret" : ""}"
    data-kind=${panel.kind}
    aria-label=${panel.title}
    tabindex="-1"
  >
    <h2>${panel.title} ${panel.secret ? html`<span class="pa-flag">${t("card.secret")}</span>` : nothing}</h2>
    ${content}
  </section>`;
}

/**
 * @param {Panel} panel
 * @param {string[]} tags
 */
function summary({ subtitle, lines, facts, meters, note }, tags) {
  return html`${subtitle ? html`<p class="pa-subtitle">${subtitle}</p>` : nothing}
    ${lines.filter(Boolean).map((line) => html`<p>${line}</p>`)}
    ${tags.length ? html`<p class="pa-traits">${tags.join(" · ")}</p>` : nothing}
    <p class="pa-facts">
      ${Object.entries(facts).map(([name, value]) => html`<span>${name} <b>${value}</b></span> `)}
    </p>
    ${Object.entries(meters).map(
      ([name, [value, most]]) => html`<label class="pa-meter">
        <span>${name} <b>${t("play.out-of", { value, most })}</b></span>
        <progress max=${most} value=${Math.min(value, most)}></progress>
      </label>`,
    )}
    ${note ? html`<p class="pa-note">${note}</p>` : nothing}`;
}

/**
 * @param {PlayPage} page
 * @param {CharacterPanel} who
 */
function lastCards(page, { roll }) {
  if (!roll) return nothing;
  return keyed(
    roll.id,
    html`<div class="pa-last">${roll.cards.map(wholeCard)}${copyEntry(page, roll)}</div>`,
  );
}

/**
 * @param {PlayPage} page
 * @param {CharacterPanel} who
 */
function afterRoll(page, who) {
  return who.after.length ? moves(page, who.after) : nothing;
}

/**
 * @param {PlayPage} page
 * @param {CharacterPanel} who
 */
function shareButton(page, who) {
  if (who.secret) return nothing;
  return html`<button class="pa-button" @click=${() => page.share(who.title, "character", who.id)}>
    ${t("play.share-sheet")}
  </button>`;
}
