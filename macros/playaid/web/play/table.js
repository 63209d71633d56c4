// The Table tab, which a GM keeps open, and the Settings tab.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { log } from "playaid/play/log.js";
import { moves } from "playaid/play/moves.js";
import { partyPanel, thingPanel } from "playaid/play/panels.js";
import { addCharacter, newcomers } from "playaid/play/sheet.js";
import { t } from "playaid/strings.js";
import { control, grouped } from "playaid/ui/controls.js";

/** @import { PlayPage } from "playaid/play/page.js" */

/**
 * @param {PlayPage} page
 * @param {TableView} view
 */
export function tableTab(page, view) {
  const things = (/** @type {Panel[]} */ panels) =>
    repeat(
      panels,
      ({ kind, id }) => kind + id,
      (panel) => thingPanel(page, panel),
    );
  const status = () => page.share(t("table.status", { game: page.dataset.name }), "status");
  const gather = html`<section class="pa-panel" tabindex="-1">
    <h2>${t("table.gather")}</h2>
    ${newcomers(page, view)}
  </section>`;
  const started = view.panels.some(({ id }) => id) || view.log.length > view.cast.length;
  return html`<div class="pa-table-tab">
    <div>
      <div class="pa-panels">${things(view.panels.filter(({ id }) => !id))}</div>
      <div class="pa-panels">
        ${repeat(
          view.cast,
          ({ id }) => id,
          (who) => partyPanel(page, who),
        )}
        ${started ? nothing : gather}
      </div>
      <div class="pa-panels pa-things">${things(view.panels.filter(({ id }) => id))}</div>
      <section class="pa-general" aria-label=${t("tab.table")} tabindex="-1">
        <div class="pa-moves">
          <button class="pa-button" @click=${status}>${t("table.share")}</button>
          ${started ? addCharacter(page, view) : nothing}
        </div>
        ${moves(page, view.offers)}
      </section>
    </div>
    ${log(page, view)}
  </div>`;
}

/**
 * @param {PlayPage} page
 * @param {TableView} view
 */
export function settingsTab(page, view) {
  const set = (/** @type {Control} */ field) =>
    control(field, (value) => page.act({ move: "setting", inputs: { key: field.key, value } }));
  return html`<div class="pa-panels">
    ${grouped(view.settings).map(
      ({ heading, fields }) => html`<section class="pa-panel" tabindex="-1">
        <h2>${heading || t("tab.settings")}</h2>
        ${repeat(fields, ({ key }) => key, set)}
      </section>`,
    )}
  </div>`;
}
