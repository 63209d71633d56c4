// A journal: each prompt with room to write under it, the newest first.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { download } from "playaid/storage/backup.js";
import { t } from "playaid/strings.js";
import { typing, unlessTyping } from "playaid/ui/text-controls.js";

/** @import { PlayPage } from "playaid/play/page.js" */
/** @typedef {[id: string, prompt: string, writing: string]} Leaf */

/** The rest are folded, so that the fields below a long journal stay within reach. */
const OPEN_LEAVES = 2;

/**
 * @param {PlayPage} page
 * @param {Control} field
 */
export function journal(page, { label, help, value }) {
  /** @type {Leaf[]} */
  const leaves = value;
  const leaf = (/** @type {Leaf} */ written) => {
    const [target, prompt, writing] = written;
    const write = (/** @type {string} */ text) => {
      written[2] = text;
      page.typing.save({ move: "edit", target, inputs: { key: "writing", value: text } });
    };
    return html`<li>
      <label>
        <span>${prompt}</span>
        <textarea rows="3" .value=${unlessTyping(writing)} @input=${typing(write)}></textarea>
      </label>
    </li>`;
  };
  const list = (/** @type {Leaf[]} */ some) =>
    html`<ol reversed>
      ${repeat(some.toReversed(), ([id, prompt]) => id + prompt, leaf)}
    </ol>`;
  const earlier = leaves.slice(0, -OPEN_LEAVES);
  const folded = html`<details class="pa-fold">
    <summary>${t("journal.earlier", { count: earlier.length })}</summary>
    ${list(earlier)}
  </details>`;
  const title = `${page.dataset.name}: ${label}`;
  const ways = html`<p class="pa-actions">
    <button class="pa-button" @click=${() => download(title, asMarkdown(title, leaves), "md")}>
      ${t("journal.export")}
    </button>
    <button class="pa-button" @click=${() => window.print()}>${t("journal.print")}</button>
  </p>`;
  return html`<div class="pa-field" data-type="journal" role="group" aria-label=${label}>
    <span class="pa-label" aria-hidden="true">${label}</span>
    ${help && !leaves.length ? html`<small>${help}</small>` : nothing}
    ${list(leaves.slice(-OPEN_LEAVES))} ${earlier.length ? folded : nothing}
    ${leaves.length ? ways : nothing}
  </div>`;
}

/**
 * @param {string} title
 * @param {Leaf[]} leaves
 */
function asMarkdown(title, leaves) {
  const parts = leaves.flatMap(([, prompt, writing]) => [prompt.replace(/^/gm, "> "), writing]);
  return `${[`# ${title}`, ...parts].filter(Boolean).join("\n\n")}\n`;
}
