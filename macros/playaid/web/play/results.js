// The last roll of someone or something, and what may be done about it.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { copyEntry } from "playaid/play/log.js";
import { buttons, moves } from "playaid/play/move-buttons.js";
import { quietButton } from "playaid/ui/controls.js";
import { result, wholeTelling } from "playaid/ui/tellings.js";
import { t } from "playaid/words/strings.js";

/**
 * @param {PlayPage} page
 * @param {Panel} panel
 */
export function wholeRoll(page, { roll }) {
  if (!roll) return nothing;
  const told = [roll.tellings.map(wholeTelling), copyEntry(page, roll)];
  return keyed(roll.id, html`<div class="pa-last">${told}</div>`);
}

/**
 * An outcome's options have a way to pass among them, as in play/data_moves/choosing.py.
 * @param {Offer} offer
 */
const isChoice = ({ move }) => move.startsWith("choose:");

/**
 * The follow-ups that wait in view: all of them beside their whole roll, and otherwise the usual
 * ones that have not been passed over.
 * @param {PlayPage} page
 * @param {Panel} panel
 * @param {boolean} isWhole
 */
export function waitingMoves({ forms }, panel, isWhole) {
  const { after = [] } = panel;
  const isOpen = !forms.hasPassed(panel);
  return after.filter((it) => isWhole || isChoice(it) || (isOpen && !(it.rare && panel.roll)));
}

/**
 * @param {PlayPage} page
 * @param {Panel} panel
 * @param {boolean} isWhole its roll is shown whole
 */
export function followUps(page, panel, isWhole) {
  const waiting = waitingMoves(page, panel, isWhole);
  if (!waiting.length) return nothing;
  const optional = waiting.filter((it) => !isChoice(it));
  const mayPass = optional.length && panel.roll && !isWhole;
  const pass = quietButton(t("play.not-now"), () => page.forms.pass(panel));
  return html`<div class="pa-after">
    ${moves(page, optional)} ${mayPass ? pass : nothing}
    ${buttons(page, waiting.filter(isChoice))}
  </div>`;
}

/**
 * The dice and the outcome of its first telling, for a line.
 * @param {Panel} panel
 */
export function briefRoll({ roll }) {
  const [first] = roll?.tellings ?? [];
  if (!first) return nothing;
  return html`<span class="pa-card pa-brief ${roll?.old ? "pa-old" : ""}" data-tone=${first.tone ?? "mixed"}>
    ${first.dice || first.cards || first.outcome ? result(first) : first.title}
  </span>`;
}

/**
 * Only the latest roll on the table is shown whole.
 * @param {TableView} view
 * @param {Panel} panel
 */
export function isLatest({ log, cast, panels }, { roll }) {
  const rolls = [...cast, ...panels].map((panel) => panel.roll?.id);
  return Boolean(roll && !roll.old && log.find(({ id }) => rolls.includes(id))?.id === roll.id);
}
