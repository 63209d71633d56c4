// Opens the search window. The box is there within the tap, as a phone's keyboard requires, and
// the index and its code are fetched while the reader types.

import { html, nothing } from "lit-html";
import { loadData } from "playaid/loading/resources.js";
import { Dialog } from "playaid/ui/dialog.js";
import { t } from "playaid/words/strings.js";

let lastQuery = "";

/** @param {string} query */
export function openSearch(query = lastQuery) {
  const dialog = Dialog.open(t("search.title"), "pa-search");
  /** @type {import("playaid/search/results.js").Results | undefined} */
  let results;
  const box = Object.assign(document.createElement("input"), {
    type: "search",
    value: query,
    placeholder: t("search.title"),
    ariaLabel: t("search.title"),
    autocapitalize: "off",
    spellcheck: false,
    enterKeyHint: "go",
  });
  /** Enter was the last key. Calls that wait for the code may resume in any order. */
  let opensFirst = false;
  const seek = (byEnter = false) =>
    dialog.attempt(async () => {
      [lastQuery, opensFirst] = [box.value, byEnter];
      const { Results } = await import("playaid/search/results.js");
      results ??= new Results(dialog, box);
      await results.seek(box.value, opensFirst);
    });
  loadData("search.json").catch(() => {}); // Beside the code, which will tell of a failure.
  box.addEventListener("input", () => seek());
  box.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape") dialog.close(); // Or the first would only empty the box.
    if (event.key !== "Enter") return;
    event.preventDefault(); // Or it would press the button that has the focus once the window shuts.
    seek(true);
  });
  const waiting = html`<p class="pa-results" role="status">${t("search.loading")}</p>`;
  dialog.body = () => html`${box} ${results?.draw() ?? (dialog.trouble ? nothing : waiting)}`;
  seek();
  box.focus();
  box.select();
}
