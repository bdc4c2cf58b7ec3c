import { html } from "lit-html";

const PATHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4 13l5 5L20 7",
  hint: "M9 18h6M10 21h4M12 3a6 6 0 0 0-4 10.5c.7.7 1 1.5 1 2h6c0-.5.3-1.3 1-2A6 6 0 0 0 12 3",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  "eye-shut": "M2 9s4 6 10 6 10-6 10-6M5 12.5L3 16M9.5 14.7L8.5 19M14.5 14.7l1 4.3M19 12.5l2 3.5",
  hand: "M7 13V6a1.5 1.5 0 0 1 3 0v5V4a1.5 1.5 0 0 1 3 0v7V5a1.5 1.5 0 0 1 3 0v7V8a1.5 1.5 0 0 1 3 0v7a7 7 0 0 1-13 3l-3-5c-.8-1.5 1.2-2.6 2.3-1.2z",
  back: "M15 5l-8 7 8 7",
  forward: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  again: "M4 5v5h5M4.5 10A8 8 0 1 1 5 16",
  swap: "M8 4L4 8l4 4M4 8h16M16 12l4 4-4 4M20 16H4",
  home: "M3 11l9-8 9 8M6 9v11h12V9",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  journal: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  words: "M4 6h16M4 10h16M4 14h10M4 18h13",
  send: "M21 3L3 11l7 3 3 7zM21 3L10 14",
  people: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c0-8 16-8 16 0",
  devices: "M18 6V4H2v12h9M6 20h5M14 9h8v12h-8z",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  tab: "M14 4h6v6M20 4l-9 9M10 6H4v14h14v-6",
  wider: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  closer: "M9 4v5H4M15 4v5h5M9 20v-5H4M15 20v-5h5",
  file: "M12 3v12M7 11l5 5 5-5M4 20h16",
  more: "M4 7h3M11 7h9M4 12h9M17 12h3M4 17h5M13 17h7M9 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M15 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4M11 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  plus: "M12 5v14M5 12h14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  door: "M3 21h18M6 21V3h12v18M14 12v1",
  sound: "M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

/** A button that shows only a picture. @param {IconName} name @param {string} label @param {() => unknown} press */
export const iconButton = (name, label, press) =>
  html`<button class="round" aria-label=${label} title=${label} @click=${press}>${icon(name)}</button>`;
