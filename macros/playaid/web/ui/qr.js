// A link as a QR code.

import { html, svg } from "lit-html";
import { encode } from "uqr";

/**
 * @param {string} link
 * @param {string} label
 */
export function qrCode(link, label) {
  const { size, data } = encode(link, { border: 4 });
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg role="img" aria-label=${label} viewBox="0 0 ${size} ${size}" style="--dots: ${size}">
    ${svg`<path d=${dots.join("")} />`}
  </svg>`;
}
