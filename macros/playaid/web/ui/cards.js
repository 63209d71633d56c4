// Draws rolls and their odds.

import { html, nothing } from "lit-html";
import { t } from "playaid/strings.js";

/**
 * The dice and the outcome, and nothing else.
 * @param {Card} card
 */
export function result(card) {
  const dice = card.dice ?? [];
  return html`<span class="pa-dice">
      ${dice.map((die, place) => {
        const startsPool = die.pool && die.pool !== dice[place - 1]?.pool;
        return html`${startsPool ? html`<span class="pa-pool">${die.pool}</span> ` : nothing}<span
            class="pa-die ${die.dropped ? "pa-dropped" : ""}"
            data-die=${die.die}
            data-face=${die.face}
            ><span>${die.face}</span></span
          >${die.dropped ? html`<span class="pa-unseen"> ${t("card.dropped")}</span>` : nothing}${" "}`;
      })}
    </span>
    ${card.outcome ? html`<strong class="pa-outcome">${card.outcome}</strong>` : nothing}`;
}

/**
 * What stands beside a result.
 * @param {Card} card
 */
export function remarks(card) {
  const flags = [...(card.flags ?? [])];
  if (card.typed) flags.push(t("card.typed"));
  if (card.secret) flags.push(t("card.secret"));
  return html`${flags.map((flag) => html`<span class="pa-flag">${flag}</span> `)}
  ${card.text ? html`<span class="pa-text">${card.text}</span>` : nothing}`;
}

/** @param {Card} card */
export function wholeCard(card) {
  return html`<div class="pa-card" data-tone=${card.tone ?? "mixed"}>
    ${card.title ? html`<span class="pa-title">${card.title}</span>` : nothing}
    ${card.detail ? html`<span class="pa-detail">${card.detail}</span>` : nothing}
    ${card.quote ? html`<q>${card.quote}</q>` : nothing}
    ${card.dice || card.outcome ? result(card) : nothing} ${remarks(card)}
  </div>`;
}

/** @param {Preview | undefined} preview */
export function odds(preview) {
  const chances = preview?.odds ?? [];
  const highest = Math.max(...chances.map(({ share }) => share));
  return html`<ul class="pa-odds" aria-label=${t("card.odds")}>
    ${chances.map(
      (chance) => html`<li data-tone=${chance.tone}>
        <i style="--share: ${chance.share / highest}"></i>
        <b>${chance.percent}</b> <span>${chance.label}</span>
      </li>`,
    )}
  </ul>`;
}
