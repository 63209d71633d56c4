// Rollers are defined at once. The larger widgets are fetched by the pages that have them.

import "playaid/rolling/dice.js";
import "playaid/rolling/roller.js";
import "playaid/rolling/roll-table.js";
import "playaid/storage/warning.js";
import { delivery } from "playaid/build.js";
import { idle } from "playaid/loading/resources.js";
import { recall } from "playaid/storage/memo.js";
import { hideToast } from "playaid/ui/toast.js";

function equipPage() {
  hideToast();
  for (const dialog of document.querySelectorAll(".pa-dialog")) dialog.remove();
  if (document.querySelector("playaid-play")) import("playaid/play/page.js");
  if (document.querySelector("playaid-lab")) import("playaid/dice-lab/lab.js");
  if (document.querySelector("playaid-filter")) import("playaid/rolling/filter.js");
  if (document.querySelector("playaid-sorter")) import("playaid/rolling/sorter.js");
  if (recall("localStorage", "live/attended"))
    import("playaid/live/elsewhere.js").then((it) => it.stayAtTables());
  if (document.querySelector(".pa-pdf"))
    import("playaid/ui/paper-size.js").then((it) => it.offerLikelyPaper());
  if (new URLSearchParams(location.search).has("found"))
    import("playaid/search/landing.js").then((it) => it.land());
  if (document.querySelector(".pa-add"))
    import("playaid/navigation/way-back.js").then((it) => it.returnToEntry());
  if (Object.keys(recall("localStorage", "live/showing")?.tables ?? {}).length) followShown();
  openLinkedRoll();
  openLinkedPassage();
  layOutTheRest();
}

/** Until this is done, a page that the reader has turned to lays out only what is near the view. */
async function layOutTheRest() {
  const page = document.querySelector("[data-arriving]");
  await new Promise(requestAnimationFrame);
  await idle();
  page?.removeAttribute("data-arriving");
}

/** A play page opens its own links. */
async function openLinkedRoll() {
  if (!location.hash.startsWith("#playaid") || document.querySelector("playaid-play")) return;
  const { showLink } = await import("playaid/ui/receive.js");
  showLink(location.hash);
}

async function followShown() {
  (await import("playaid/showing/shown.js")).followSeats();
}

/** A post's link to what the GM has shown. */
async function openLinkedPassage() {
  if (!location.hash.startsWith("#shown=")) return;
  const link = new URL(location.href);
  (await import("playaid/showing/shown.js")).openLinked(link, true);
}

/** Paper cannot be tapped open. */
function unfoldForPrint() {
  const folded = [...document.querySelectorAll("article details:not([open], .pa-fold)")];
  const unfold = (/** @type {boolean} */ open) => {
    for (const details of folded) details.toggleAttribute("open", open);
  };
  unfold(true);
  addEventListener("afterprint", () => unfold(false), { once: true });
}

material.onPage(equipPage);
import("playaid/navigation/header-buttons.js"); // Apart, so that the first roll does not wait for it.
addEventListener("load", () => {
  import("playaid/navigation/later.js");
  if (delivery !== "folder") import("playaid/navigation/read-ahead.js");
});
addEventListener("hashchange", openLinkedRoll);
addEventListener("hashchange", openLinkedPassage);
addEventListener("playaid-shared", followShown);
addEventListener("beforeprint", unfoldForPrint);
