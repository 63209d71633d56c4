// One strip at the foot of the window, for a result that has no place of its own in the text.

import { nothing, render } from "lit-html";

const strip = Object.assign(document.createElement("div"), {
  className: `pa-toast ${material.prose}`,
});
strip.setAttribute("aria-live", "polite");
document.body.append(strip);
addEventListener("keydown", ({ key }) => key === "Escape" && hideToast());

/** @param {unknown} content */
export function showToast(content) {
  render(content, strip);
}

export function hideToast() {
  render(nothing, strip);
}
