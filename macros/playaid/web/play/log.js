// The table's log, newest first.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { button, openedForm } from "playaid/play/moves.js";
import { t } from "playaid/strings.js";
import { wholeCard } from "playaid/ui/cards.js";

/** @import { PlayPage } from "playaid/play/page.js" */

/**
 * @param {PlayPage} page
 * @param {TableView} view
 */
export function log(page, view) {
  if (!view.log.length) return nothing;
  const earlier = html`<button class="pa-button" @click=${() => page.showEarlier()}>
    ${t("log.earlier", { count: view.earlier })}
  </button>`;
  return html`<section class="pa-history" aria-label=${t("log.title")} tabindex="-1">
    <header>
      <h2>${t("log.title")}</h2>
      <button class="pa-quiet" @click=${() => page.share(t("log.title"), "log")}>
        ${t("log.copy-all")}
      </button>
    </header>
    <ol class="pa-log">
      ${repeat(
        view.log,
        ({ id }) => id,
        (one) => entry(page, one),
      )}
    </ol>
    ${view.earlier ? earlier : nothing}
  </section>`;
}

/**
 * @param {PlayPage} page
 * @param {TableView["log"][number]} entry
 */
function entry(page, { id, cards, struck, offers }) {
  return html`<li class=${struck ? "pa-struck" : ""}>
    <div>${cards.map(wholeCard)}</div>
    ${struck ? html`<span class="pa-flag">${t("log.struck")}</span>` : nothing}
    ${offers.map((offer) => button(page, offer))} ${struck ? nothing : copyEntry(page, { id, cards })}
    ${openedForm(page, offers)}
  </li>`;
}

/**
 * @param {PlayPage} page
 * @param {{id: string, cards: Card[]}} entry
 */
export function copyEntry(page, { id, cards }) {
  const told = cards.find((card) => !card.secret);
  if (!told) return nothing;
  const share = () => page.share(told.title ?? told.outcome ?? "", "entry", id);
  return html`<button type="button" class="pa-quiet" @click=${share}>${t("log.copy")}</button>`;
}
