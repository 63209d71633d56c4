// A value or a line that opens for more. An element of the class `pa-opens` holds the face, which
// comes first, and has the drawer as a child. Whether it is open lives in the page alone.

import { html, nothing } from "lit-html";

/**
 * @param {unknown} content
 * @param {string} [name] for a face whose content does not name it
 */
export function face(content, name) {
  return html`<button
    type="button"
    class="pa-face"
    aria-expanded="false"
    aria-label=${name ?? nothing}
    @click=${flip}
  >
    ${content}
  </button>`;
}

/** @param {unknown} content */
export function drawer(content) {
  return html`<div class="pa-drawer" hidden>${content}</div>`;
}

/**
 * Of those that share a row, one is open at a time.
 * @param {{currentTarget: Element}} event
 */
function flip({ currentTarget }) {
  const own = currentTarget.closest(".pa-opens");
  const opening = currentTarget.ariaExpanded === "false";
  const row = own?.parentElement?.querySelectorAll(":scope > .pa-value.pa-opens") ?? [];
  for (const each of [...row, own]) {
    const open = opening && each === own;
    each?.querySelector(".pa-face")?.setAttribute("aria-expanded", `${open}`);
    each?.querySelector(":scope > .pa-drawer")?.toggleAttribute("hidden", !open);
  }
  if (opening) own?.querySelector(":scope > .pa-drawer")?.scrollIntoView({ block: "nearest" });
}
