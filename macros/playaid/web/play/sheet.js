// The Sheet tab: one character, to build and to play. Every field saves as it is typed.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { log } from "playaid/play/log.js";
import { buttonGroup, sheetControl } from "playaid/play/moves.js";
import { playerPanel } from "playaid/play/panels.js";
import { t } from "playaid/strings.js";
import { chip, grouped } from "playaid/ui/controls.js";

/** @import { PlayPage } from "playaid/play/page.js" */

/** @type {Map<string, boolean>} Settled on first sight, so that nothing moves during typing. */
const startedBlank = new Map();

/**
 * @param {PlayPage} page
 * @param {TableView} view
 */
export function sheetTab(page, view) {
  const { sheet } = view;
  const who = view.cast.find(({ id }) => id === sheet?.id);
  if (!sheet || !who) {
    return html`<section class="pa-panel" tabindex="-1">
      <h2>${t("sheet.welcome")}</h2>
      <p class="pa-subtitle">${page.dataset.name}</p>
      ${newcomers(page, view)}
    </section>`;
  }
  if (!startedBlank.has(who.id)) startedBlank.set(who.id, sheet.unnamed);
  const parts = [playerPanel(page, who), builder(page, sheet, who)];
  if (startedBlank.get(who.id)) parts.reverse();
  return html`<div class="pa-chips pa-cast" role="group" aria-label=${t("sheet.characters")}>
      ${view.cast.map(({ id, title }) => chip(title, id === who.id, () => page.show("sheet", id)))}
      ${keyed(view.cast.length, addCharacter(page, view))}
    </div>
    ${keyed(who.id, html`<div class="pa-columns">${parts}${log(page, view)}</div>`)}`;
}

/**
 * @param {PlayPage} page
 * @param {TableView} view
 */
export function addCharacter(page, view) {
  return html`<details class="pa-fold">
    <summary>${t("sheet.add")}</summary>
    ${newcomers(page, view)}
  </details>`;
}

/**
 * @param {PlayPage} page
 * @param {TableView} view
 */
export function newcomers(page, view) {
  const seated = view.cast.map(({ pregen }) => pregen);
  const pregens = view.pregens.filter(([id]) => !seated.includes(id));
  const blank = () =>
    page.act({ move: "create", inputs: { values: {} } }, { made: () => page.show("sheet") });
  const random = html`<button class="pa-button" @click=${() => page.addRandom()}>
    ${t("sheet.random")}
  </button>`;
  const ready = pregens.map(([pregen, name]) => {
    const add = () => page.act({ move: "add_pregen", inputs: { pregen } });
    return html`<button class="pa-button" @click=${add}>${name}</button>`;
  });
  return html`<div class="pa-moves">
      <button class="pa-button pa-primary" @click=${blank}>${t("sheet.new")}</button>
      ${view.random ? random : nothing}
    </div>
    <div class="pa-moves">${ready.length ? buttonGroup(t("sheet.ready"), ready) : nothing}</div>`;
}

/**
 * @param {PlayPage} page
 * @param {Sheet} sheet
 * @param {CharacterPanel} who
 */
function builder(page, sheet, who) {
  const written = sheet.fields.filter(({ key }) => !who.tracked.some((other) => other.key === key));
  const groups = grouped(written).map(({ heading, fields }) => {
    const advice = sheet.advice.filter(({ about }) => fields.some(({ key }) => key === about));
    const repeats = fields[0].label === heading;
    return html`${heading ? html`<h3>${heading}</h3>` : nothing}
      <div class="pa-inputs ${repeats ? "pa-headed" : ""}">${fields.map((field) => sheetControl(page, sheet.id, field))}</div>
      <div aria-live="polite">${advice.map(({ text }) => html`<p class="pa-advice">${text}</p>`)}</div>`;
  });
  const forget = (/** @type {string} */ key) =>
    page.act({ move: "forget", target: sheet.id, inputs: { key } });
  const leftovers = sheet.leftovers.map(
    ([key, label, text]) => html`<p>
      <b>${label}:</b> ${text}
      <button class="pa-quiet" @click=${() => forget(key)}>${t("control.remove", { label })}</button>
    </p>`,
  );
  return html`<section class="pa-panel pa-builder" aria-label=${t("sheet.builder")} tabindex="-1">
    <h2>${t("sheet.builder")}</h2>
    ${groups} ${leftovers.length ? [html`<h3>${t("sheet.leftovers")}</h3>`, leftovers] : nothing}
  </section>`;
}
