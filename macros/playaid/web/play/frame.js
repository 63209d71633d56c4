// What surrounds each tab of the play page: the tabs above, and the last event and Undo below.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { paperSheet } from "playaid/play/paper.js";
import { damageNotice, savesTab } from "playaid/play/saves.js";
import { sheetTab } from "playaid/play/sheet.js";
import { settingsTab, tableTab } from "playaid/play/table.js";
import { t } from "playaid/strings.js";

/** @import { PlayPage } from "playaid/play/page.js" */
/** @import { Place } from "playaid/play/place.js" */

/** @param {PlayPage} page */
export function frame(page) {
  const { view, place } = page;
  const tab = (/** @type {Place["tab"]} */ name) =>
    html`<button aria-pressed=${name === place.tab} @click=${() => page.show(name)}>
      ${t(`tab.${name}`)}
    </button>`;
  return html`<div class="pa-tabs" role="group" aria-label=${t("tab.label")}>
      ${tab("sheet")} ${tab("table")} ${view?.settings.length === 0 ? nothing : tab("settings")}
      ${tab("saves")}
    </div>
    ${damageNotice(page)}
    <div class="pa-tab" tabindex="-1">
      ${view ? nothing : page.notice()} ${content(page)}
    </div>
    ${view ? [bar(page, view), paperSheet(view.sheet)] : nothing}`;
}

/** @param {PlayPage} page */
function content(page) {
  const { view, place } = page;
  // Saves can be backed up even where the engine cannot start or will not open them.
  if (place.tab === "saves") return savesTab(page);
  const draw = { sheet: sheetTab, table: tableTab, settings: settingsTab }[place.tab];
  return view ? draw(page, view) : nothing;
}

/**
 * @param {PlayPage} page
 * @param {TableView} view
 */
function bar(page, { undo }) {
  const words = page.told.map(({ title, dice = [], outcome }) =>
    [title, dice.map(({ face }) => face).join("\u00a0"), outcome].filter(Boolean).join(" · "),
  );
  return html`<div class="pa-bar">
    ${page.notice()}
    <p role="status">${keyed(page.told, html`<span>${words.join(". ")}</span>`)}</p>
    <button
      class="pa-button pa-repeats"
      aria-disabled=${!undo}
      title=${undo ? t("play.undo-what", { what: undo }) : nothing}
      @click=${() => undo && page.undo()}
    >
      ${t("play.undo")}
    </button>
  </div>`;
}
