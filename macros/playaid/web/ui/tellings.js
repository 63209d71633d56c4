// Draws rolls and their odds.

import { html, nothing } from "lit-html";
import { mentions, richText, spans } from "playaid/ui/rich-text.js";
import { t } from "playaid/words/strings.js";

/**
 * The cards, the dice and the outcome, and nothing else.
 * @param {Telling} telling
 */
export function result(telling) {
  const outcome = telling.headline ? spans(telling.headline) : mentions(telling.outcome ?? "");
  return html`${telling.cards ? html`<span class="pa-hand">${telling.cards.map(playingCard)}</span>` : nothing}
    ${pools(telling.dice ?? [])}
    ${telling.heading ? html`<span class="pa-pool">${telling.heading}:</span> ` : nothing}
    ${outcome ? html`<strong class="pa-outcome">${outcome}</strong>` : nothing}`;
}

/**
 * Each pool keeps its name and its dice on one line, if they fit.
 * @param {NonNullable<Telling["dice"]>} dice
 */
function pools(dice) {
  const starts = [...dice.keys()].filter((at) => !at || dice[at].pool !== dice[at - 1].pool);
  const dropped = html`<span class="pa-unseen"> ${t("card.dropped")}</span>`;
  return starts.map((start, place) => {
    const { pool } = dice[start];
    const some = dice.slice(start, starts[place + 1]);
    return html`<span class="pa-dice">
      ${pool ? html`<span class="pa-pool">${pool}</span> ` : nothing}
      ${some.map((one) => html`${die(one)}${one.dropped ? dropped : nothing}${" "}`)}
    </span>`;
  });
}

/** @param {{die: string, face: number, dropped?: boolean}} shown */
export function die({ die, face, dropped }) {
  return html`<span class="pa-die ${dropped ? "pa-dropped" : ""}" data-die=${die} data-face=${face}
    ><span>${face}</span></span
  >`;
}

/** @param {ShownCard} card */
function playingCard({ name, rank, pip, colour }) {
  // The selector after the pip asks for a letter in the card's colour, and not for an emoji.
  const face = pip ? html`<b>${rank}</b><i>${pip}\ufe0e</i>` : html`<small>${name}</small>`;
  return html`<span class="pa-playing-card" role="img" aria-label=${name} title=${name} data-colour=${colour ?? nothing}
    >${face}</span> `;
}

/**
 * What stands beside a result.
 * @param {Telling} telling
 */
export function remarks(telling) {
  const marks = /** @type {const} */ (["typed", "remote", "secret"]).filter((it) => telling[it]);
  const draw = (/** @type {string} */ words, look = "pa-flag") =>
    html`<span class=${look}>${mentions(words)}</span> `;
  // A word or two is a label, and any more is a sentence.
  const flags = telling.flags ?? [];
  const sentences = flags.filter((it) => it.split(" ").length > 2);
  return html`${flags.filter((it) => !sentences.includes(it)).map((it) => draw(it))}
  ${marks.map((it) => draw(t(`card.${it}`)))} ${sentences.map((it) => draw(it, "pa-change"))}
  ${telling.text ? html`<span class="pa-text pa-prose">${richText(telling.prose ?? telling.text)}</span>` : nothing}`;
}

/** @param {Telling} telling */
export function wholeTelling(telling) {
  return html`<div class="pa-card" data-tone=${telling.tone ?? "mixed"}>
    ${telling.title ? html`<span class="pa-title">${telling.title}</span>` : nothing}
    ${telling.detail ? html`<span class="pa-detail">${telling.detail}</span>` : nothing}
    ${telling.quote ? html`<q>${telling.quote}</q>` : nothing}
    ${telling.dice || telling.cards || telling.outcome ? result(telling) : nothing} ${remarks(telling)}
  </div>`;
}

/**
 * A line of the log. Beside its sentence stands whatever that leaves out.
 * @param {Telling} telling
 * @param {string} sentence
 */
export function inASentence(telling, sentence) {
  const { dice, cards, headline, prose, typed, remote, secret } = telling;
  const text = prose || !sentence.includes(telling.text ?? "") ? telling.text : "";
  const detail = telling.detail?.split(", ").filter((it) => !sentence.includes(it));
  return html`<div class="pa-card pa-logged" data-tone=${telling.tone ?? "mixed"}>
    ${sentence ? html`<span class="pa-sentence">${withOutcome(sentence, telling)}</span>` : nothing}
    ${result({ dice, cards, headline })}
    ${detail?.length ? html`<span class="pa-detail">${detail.join(", ")}</span>` : nothing}
    ${remarks({ text, prose, typed, remote, secret })}
  </div>`;
}

/**
 * @param {string} sentence
 * @param {Telling} telling
 */
function withOutcome(sentence, { deed, title, outcome }) {
  const at = outcome ? sentence.indexOf(outcome, (deed ?? title ?? "").length) : -1;
  if (!outcome || at < 0) return sentence;
  const [before, after] = [sentence.slice(0, at), sentence.slice(at + outcome.length)];
  return html`${before}<strong class="pa-outcome">${mentions(outcome)}</strong>${after}`;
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
