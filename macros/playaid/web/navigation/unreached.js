// Says why a link led nowhere, once the address is that of the shown page again.

import { html } from "lit-html";
import { canOpenNow } from "playaid/offline/reach.js";
import { Dialog } from "playaid/ui/dialog.js";
import { t } from "playaid/words/strings.js";

/** @type {{href: string, shownPath: string} | undefined} While the address is on its way back. */
let unreached;

material.onUnreached((shownPath, status) => {
  const { href, hash, pathname } = location;
  // The page that is shown is asked for again at a jump within it.
  if (pathname === shownPath) {
    const { y } = material.visit();
    const target = y === undefined && document.getElementById(decodeURIComponent(hash.slice(1)));
    return target ? target.scrollIntoView() : scrollTo(0, y ?? 0);
  }
  const here = window.navigation?.currentEntry?.index ?? 0;
  const [nearest] = (window.navigation?.entries() ?? [])
    .filter((it) => it.sameDocument && it.url && new URL(it.url).pathname === shownPath)
    .sort((one, other) => Math.abs(one.index - here) - Math.abs(other.index - here));
  // After a reload, the browser or the site's own page says what is wrong.
  if (!nearest || (status >= 400 && status < 500)) return location.reload();
  unreached = { href, shownPath };
  navigation.traverseTo(nearest.key);
});

material.onTraversal(() => {
  const url = unreached?.shownPath === location.pathname && unreached.href;
  unreached = undefined;
  if (!url) return false;
  scrollTo(0, material.visit().y ?? scrollY);
  const dialog = Dialog.over(t("offline.unreached-title"));
  const why = t(canOpenNow(new URL(url)) ? "offline.unreached" : "offline.unreached-offline");
  dialog.body = () => html`<p>${why}</p>
    <a class="pa-button pa-primary" href=${url} @click=${() => dialog.close()}>${t("widget.retry")}</a>`;
  dialog.update();
  return true;
});
