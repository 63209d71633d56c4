// A journal: each prompt with room to write under it, the newest first.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { buttons } from "playaid/play/forms/move-buttons.js";
import { download } from "playaid/storage/backup.js";
import { foldOut, plainButton } from "playaid/ui/controls.js";
import { mentions } from "playaid/ui/rich-text.js";
import { typing, unlessTyping } from "playaid/ui/text-controls.js";
import { t } from "playaid/words/strings.js";

/** @typedef {[id: string, prompt: string, writing: string]} JournalPage */

/** The rest are folded, so that the fields below a long journal stay within reach. */
const OPEN_PAGES = 2;

/**
 * @param {PlayPage} page
 * @param {string} owner
 * @param {Control} field
 */
export function journal(page, owner, { label, help, value, earlier: unsent = 0, offers = [] }) {
  /** @type {JournalPage[]} */
  const pages = value;
  const drawPage = (/** @type {JournalPage} */ written) => {
    const [target, prompt, writing] = written;
    const write = (/** @type {string} */ text, /** @type {string} */ before) => {
      written[2] = text;
      page.typing.save(target, "writing", text, before);
    };
    return html`<li>
      <label>
        <span>${prompt}</span>
        <textarea rows="3" .value=${unlessTyping(writing)} @input=${typing(write)}></textarea>
      </label>
    </li>`;
  };
  const list = (/** @type {JournalPage[]} */ some) =>
    html`<ol reversed>
      ${repeat(some.toReversed(), ([id, prompt]) => id + prompt, drawPage)}
    </ol>`;
  const earlier = pages.slice(0, -OPEN_PAGES);
  const more = plainButton(t("log.earlier", { count: unsent }), () =>
    page.showPages(pages.length * 3),
  );
  const summary = t("journal.earlier", { count: earlier.length + unsent });
  const folded = foldOut(summary, [list(earlier), unsent ? more : nothing]);
  const title = `${page.dataset.name}: ${label}`;
  const save = async () => download(title, (await page.prepare("journal", owner)).file ?? "", "md");
  const ways = [
    plainButton(t("journal.export"), () => page.attempt(save)),
    plainButton(t("journal.print"), () => page.print()),
  ];
  return html`<div class="pa-field" data-type="journal" role="group" aria-label=${label}>
    <span class="pa-label" aria-hidden="true">${mentions(label)}</span>
    ${help && !pages.length ? html`<small>${help}</small>` : nothing}
    ${list(pages.slice(-OPEN_PAGES))} ${earlier.length ? folded : nothing}
    <p class="pa-actions">${buttons(page, offers)} ${pages.length ? ways : nothing}</p>
  </div>`;
}
