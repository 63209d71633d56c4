// The Sheet tab: one character, to build and to play. Every field saves as it is typed.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { liveSide } from "playaid/live/element.js";
import { fieldControl, fieldValue } from "playaid/play/fields.js";
import { aimOf, foeTiles } from "playaid/play/foes.js";
import { buttons, inlineInputs, isUsual, moves } from "playaid/play/forms/move-buttons.js";
import { form } from "playaid/play/forms/move-form.js";
import { leftoverList } from "playaid/play/leftovers.js";
import { log } from "playaid/play/log.js";
import { newcomers, nextCharacter } from "playaid/play/new-character.js";
import { factList, lines, meters } from "playaid/play/panel-text.js";
import { heroLine, shareButton, thingLine } from "playaid/play/panels.js";
import { foldRoll, hasPad, lastRoll } from "playaid/play/results.js";
import { sceneLine, waitingFor } from "playaid/play/scene.js";
import { isTurns, turnStrip } from "playaid/play/turns.js";
import { chip, control, plainButton, primaryButton } from "playaid/ui/controls.js";
import { drawer, face } from "playaid/ui/drawer.js";
import { mentions } from "playaid/ui/rich-text.js";
import { t } from "playaid/words/strings.js";

/** Without a main roll, so few moves stand at the foot of the window in its place. */
const DOCKED_MOVES = 3;

/** @type {Map<string, boolean>} Settled on first sight, so that nothing moves during typing. */
const startedBlank = new Map();

/**
 * @param {PlayPage} page
 * @param {TableView} view
 */
export function sheetTab(page, view) {
  const { sheet, seat } = view;
  const who = view.cast.find(({ id }) => id === sheet?.id);
  const others = seat.gm ? [] : view.cast.filter((other) => other !== who);
  const party = repeat(
    others,
    ({ id }) => id,
    (other) => heroLine(page, view, other),
  );
  if (!sheet || !who) {
    return html`<section class="pa-panel pa-welcome" tabindex="-1">
      <p class="pa-label">${page.dataset.name}</p>
      <h2>${t("sheet.welcome")}</h2>
      ${liveSide(page)?.choices?.() ?? [party, newcomers(page, view)]}
    </section>`;
  }
  const atHand = repeat(
    view.panels.filter((it) => it.atHand && !isTurns(it)),
    ({ kind }) => kind,
    (it) => thingLine(page, view, it),
  );
  return html`${turnStrip(page, view, view.fight?.turns)}<div class="pa-sheet-tab">
    ${keyed(who.id, wholeSheet(page, view, sheet, who))}
    <div class="pa-beside"><div class="pa-lines">${atHand}${party}</div>${log(page, view)}</div>
  </div>`;
}

/**
 * @param {PlayPage} page
 * @param {TableView} view
 * @param {Sheet} sheet
 * @param {CharacterPanel} who
 */
function wholeSheet(page, view, sheet, who) {
  if (!startedBlank.has(who.id)) startedBlank.set(who.id, sheet.unnamed);
  const building = Boolean(startedBlank.get(who.id)) && !who.roll;
  const main = who.offers.find((offer) => offer.main);
  const byKey = new Map(sheet.fields.map((field) => [field.key, field]));
  const isFighting = Boolean(view.fight) && !building;
  const pick = building ? undefined : pickedOnSheet(main, byKey);

  const draw = (/** @type {string} */ key) => {
    const field = /** @type {Control} */ (byKey.get(key));
    if (building) return fieldControl(page, who.id, field);
    const name = pick?.options.find(([option]) => option === key)?.[1];
    const tap = () => main && pick && page.forms.changed(main, Object.assign(pick, { value: key }));
    return fieldValue(page, who.id, field, {
      reading: field.type === "number" ? who.facts[field.label] : undefined,
      pick: name ? { name, pressed: pick?.value === key, tap } : undefined,
    });
  };
  const part = (/** @type {Part} */ { heading, keys }) => {
    const advice = sheet.advice.filter(({ about }) => keys.includes(about));
    const repeats = byKey.get(keys[0])?.label === heading;
    return html`<div class="pa-part">
      ${heading ? html`<h3>${mentions(heading)}</h3>` : nothing}
      <div class="pa-values ${repeats ? "pa-headed" : ""}">${keys.map(draw)}</div>
      <div aria-live="polite">${advice.map(({ text }) => html`<p class="pa-advice">${mentions(text)}</p>`)}</div>
    </div>`;
  };
  const rows = (/** @type {Part[][][]} */ some) =>
    some.map(
      (row) => html`<div class="pa-row">${row.map((it) => html`<div>${it.map(part)}</div>`)}</div>`,
    );

  const { head, first, then } = sheet.layout;
  const labels = sheet.fields.map(({ label }) => label);
  const facts = Object.entries(who.facts).filter(([name]) => !labels.includes(name));
  const top = html`<div class="pa-first">
    ${rows(first)} <div class="pa-values">${meters(who)}${inlineInputs(page, who.offers)}</div>
    <p class="pa-facts">${factList(Object.fromEntries(facts))}</p>
    ${lines(who)}
  </div>`;
  const rest = html`<section class="pa-record" aria-label=${t("sheet.builder")} tabindex="-1">
    ${rows(then)} ${leftoverList(page, sheet.id, sheet.leftovers)} ${privateNote(page, sheet)}
  </section>`;
  const isFillingIn = building && !main?.creates;
  const action = actions(page, who, main, pick?.key, !isFillingIn, isFighting);
  const scene = sceneLine(page, view);
  const foes = foeTiles(page, view, main);
  // Points and conditions come first in play, but are the last thing that a new character needs.
  const isCounted = (/** @type {string} */ key) => byKey.get(key)?.type !== "number";
  const late = isFillingIn && who.first.every(isCounted);
  const putAway = (/** @type {{target: Element}} */ { target }) =>
    target.closest("playaid-dock") || foldRoll(page, who);
  return html`<section
    class="pa-panel pa-sheet ${building ? "pa-building" : "pa-made"} ${isFighting ? "pa-fighting" : ""}"
    data-id=${who.id}
    aria-label=${who.title}
    tabindex="-1"
    @click=${putAway}
  >
    <header class="pa-opens">
      <h2 class="pa-unseen">${who.title}</h2>
      ${face(html`<i class="pa-dots"></i>`, t("sheet.menu"))} ${drawer(menu(page, view, who))}
      ${part({ heading: "", keys: head })}
    </header>
    ${who.out && !building ? nextCharacter(page, view, who) : nothing}
    ${waitingFor(view)} ${isFighting ? nothing : scene} ${main?.creates ? action : nothing}
    ${late ? nothing : top} ${isFighting ? foes : nothing}
    ${building || main?.creates ? nothing : action} ${isFighting ? scene : nothing}
    ${rest} ${late ? top : nothing}
    ${isFillingIn ? [action, doneButton(page, who)] : nothing}
  </section>`;
}

/**
 * It turns the form into a sheet, as a first roll does.
 * @param {PlayPage} page
 * @param {CharacterPanel} who
 */
function doneButton(page, who) {
  const done = () => {
    startedBlank.set(who.id, false);
    page.update();
    window.scrollTo(0, 0);
  };
  return html`<playaid-dock name="throw" tabindex="-1">
    <div class="pa-throw">
      ${primaryButton(t("sheet.done"), done)}
    </div>
  </playaid-dock>`;
}

/**
 * The main roll's choice of a stat, where the sheet's own numbers can stand for it.
 * @param {Offer | undefined} main
 * @param {Map<string, Control>} sheet
 */
function pickedOnSheet(main, sheet) {
  const [key] = Object.keys(main?.spread[0]?.[0] ?? {});
  const isTile = (/** @type {Control | undefined} */ field) =>
    field?.type === "number" || (field?.type === "track" && field.look === "number");
  const choice = main?.form?.fields.find((field) => field.key === key);
  return choice?.options.every(([option]) => isTile(sheet.get(option))) ? choice : undefined;
}

/**
 * The moves. The way to roll, and what came of it, stay at the foot of the window.
 * @param {PlayPage} page
 * @param {CharacterPanel} who
 * @param {Offer | undefined} main
 * @param {string | undefined} picked
 * @param {boolean} docked
 * @param {boolean} isFighting the other moves then come first, each as one button
 */
function actions(page, who, main, picked, docked, isFighting) {
  const usual = who.offers.filter(isUsual);
  if (!docked) return [main ? form(page, main, (foot) => foot) : nothing, moves(page, usual)];
  const isCramped = isFighting || hasPad(page);
  const dock = (/** @type {unknown} */ foot) =>
    html`<playaid-dock name="throw" class=${isCramped ? "pa-cramped" : ""} tabindex="-1">${lastRoll(page, who, isCramped)}${foot}</playaid-dock>`;
  if (main && isFighting) {
    const single = usual.map((offer) => (offer.asks ? { ...offer, spread: [] } : offer));
    return html`${moves(page, single)}${form(page, main, dock, aimOf(main)?.key ?? picked)}`;
  }
  if (main) return [form(page, main, dock, picked), moves(page, usual)];
  if (usual.length <= DOCKED_MOVES) return dock(moves(page, usual));
  const toMoves = () => {
    const list = page.querySelector(".pa-many");
    list?.querySelector("button")?.focus({ preventScroll: true });
    list?.scrollIntoView({ block: "nearest" });
    foldRoll(page, who);
  };
  return html`<div class="pa-moves pa-many">${buttons(page, usual)}</div>
    ${dock(html`<div class="pa-throw">
      ${primaryButton(t("sheet.to-moves"), toMoves)}
    </div>`)}`;
}

/**
 * What is seldom done to a sheet, and the way to another.
 * @param {PlayPage} page
 * @param {TableView} view
 * @param {CharacterPanel} who
 */
function menu(page, view, who) {
  const own = view.cast.filter(({ mine }) => mine);
  const rare = who.offers.filter((offer) => offer.rare);
  return html`<div class="pa-chips pa-cast" role="group" aria-label=${t("sheet.characters")}>
      ${own.map(({ id, title }) => chip(title, id === who.id, () => page.show("sheet", id)))}
    </div>
    <div class="pa-moves">
      ${shareButton(page, who)}
      ${plainButton(t("play.print"), async () => (await page.fetchSeldom()).printSheet(page, who))}
      ${buttons(page, rare)}
    </div>
    <h3>${t("sheet.add")}</h3>
    ${newcomers(page, view)}`;
}

/**
 * @param {PlayPage} page
 * @param {Sheet} sheet
 */
function privateNote(page, { id }) {
  const { notes } = page;
  const field = /** @type {Control} */ ({
    key: "private",
    type: "note",
    label: t("sheet.private"),
    help: t("sheet.private-about"),
    value: notes.all[id] ?? "",
  });
  const write = (/** @type {string} */ text) => {
    notes.type(id, text);
    page.update();
  };
  return html`<div class="pa-private">${control(field, write)}</div>`;
}
