// One picture for each step of a pairing. The guest's device is always the orange one.

import { html, svg } from "lit-html";

/** @param {number} x @param {number} y @param {number} size */
const code = (x, y, size) => svg`
  <g transform="translate(${x} ${y}) scale(${size / 21})" stroke="none">
    <rect x="-2" y="-2" width="25" height="25" rx="2" fill="#fff" />
    <path fill="#2b2118" fill-rule="evenodd" d="M0 0h8v8H0zM2 2v4h4V2zM13 0h8v8h-8zM15 2v4h4V2z
      M0 13h8v8H0zM2 15v4h4v-4zM10 2h2v5h-2zM2 10h5v2H2zM9 9h4v4H9zM16 10h5v2h-5zM10 15h3v6h-3z
      M15 14h3v3h-3zM18 18h3v3h-3z" />
  </g>`;

/** A viewfinder's corners. @param {number} x @param {number} y @param {number} size */
const corners = (x, y, size) => svg`
  <path fill="none" stroke="#fff" d="M${x} ${y + 7}v-7h7M${x + size - 7} ${y}h7v7
    M${x + size} ${y + size - 7}v7h-7M${x + 7} ${y + size}h-7v-7" />`;

const TABLET = svg`
  <rect x="6" y="14" width="92" height="68" rx="9" fill="#2f8565" />
  <rect x="13" y="21" width="78" height="54" rx="3" fill="#33403b" stroke="none" />`;

const PHONE = svg`
  <rect x="154" y="8" width="46" height="80" rx="9" fill="#f08a24" />
  <rect x="159" y="16" width="36" height="62" rx="3" fill="#33403b" stroke="none" />`;

/** @param {string} path */
const beam = (path) => svg`<path d=${path} fill="#f5bd1f" fill-opacity=".45" stroke="none" />`;

const PICTURES = {
  guestScans: svg`${TABLET}${beam("M156 42v12L72 68V28z")}${code(35, 31, 34)}
    ${PHONE}${corners(163, 33, 28)}${code(170, 40, 14)}`,
  hostScans: svg`${PHONE}${beam("M96 42v12l68 8V32z")}${code(165, 35, 24)}
    ${TABLET}${corners(32, 28, 40)}${code(42, 38, 20)}`,
  broken: svg`${TABLET}${PHONE}
    <path d="M104 48h8M140 48h8" stroke="currentcolor" />
    <path d="M118 40l16 16M134 40l-16 16" stroke="#e0483a" stroke-width="5" />`,
};

/** The sentence beside it says the same, so a screen reader skips it. @param {keyof typeof PICTURES} name */
export const picture = (name) => html`
  <svg class="pairing-picture" viewBox="0 0 206 96" aria-hidden="true" stroke="#2b2118"
    stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">${PICTURES[name]}</svg>`;
