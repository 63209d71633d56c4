// Says why a link led nowhere.

import { html } from "lit-html";
import { canOpenNow } from "playaid/offline/reach.js";
import { Dialog } from "playaid/ui/dialog.js";
import { t } from "playaid/words/strings.js";

material.onUnreached((url) => {
  const dialog = Dialog.over(t("offline.unreached-title"));
  const why = t(canOpenNow(new URL(url)) ? "offline.unreached" : "offline.unreached-offline");
  dialog.body = () => html`<p>${why}</p>
    <a class="pa-button pa-primary" href=${url} @click=${() => dialog.close()}>${t("widget.retry")}</a>`;
  dialog.update();
});
