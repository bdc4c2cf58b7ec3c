import { html } from "lit-html";
import { encode } from "uqr";

/** The format holds 2,953 bytes, but a phone seldom reads a code denser than this off a screen. */
export const QR_LIMIT = 1600;

/** @param {string} text @param {string} label */
export function qrCode(text, label) {
  const { data, size } = encode(text, { border: 4 });
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`
    <svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}"
      shape-rendering="crispEdges">
      <rect width=${size} height=${size} fill="#fff" /><path d=${dots.join("")} fill="#000" />
    </svg>`;
}
