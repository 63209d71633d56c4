// Opens the search window. The box is there within the tap, as a phone's keyboard requires, and
// the index and its code are fetched while the reader types.

import { html } from "lit-html";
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
  const seek = () =>
    dialog.attempt(async () => {
      lastQuery = box.value;
      const { Results } = await import("playaid/search/results.js");
      results ??= new Results(dialog, box);
      await results.seek(box.value);
    });
  loadData("search.json").catch(() => {}); // Beside the code, which will tell of a failure.
  box.addEventListener("input", seek);
  // Or the first Escape would only empty the box.
  box.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.isComposing) dialog.close();
  });
  dialog.body = () => html`${box} ${results?.draw()}`;
  seek();
  box.focus();
  box.select();
}
