// One picture for each step of a pairing. They come with the script, as the network may not last.

import { html } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { t } from "../../platform/language/texts.js";
import { sitePicture } from "../../platform/pictures.js";
import broken from "./pictures/broken.svg" with { type: "text" };
import guestScans from "./pictures/guest-scans.svg" with { type: "text" };
import hostScans from "./pictures/host-scans.svg" with { type: "text" };

const PICTURES = { broken, guestScans, hostScans };

/** @param {keyof typeof PICTURES} name */
export const picture = (name) => unsafeHTML(PICTURES[name]);

const SIGNS =
  "apple banana grapes pizza balloon gift guitar key bell rocket bicycle train rainbow cactus moon crown".split(
    " ",
  );

/** What a host and a newcomer compare. @param {number[]} bytes Made from both of their keys. */
export const matchingPicture = (bytes) => html`
  <span class="matching" data-picture>
    ${bytes
      .map((byte) => `sign-${SIGNS[byte % SIGNS.length]}`)
      .map((sign) => html`<img src=${sitePicture(sign)} alt=${t(`live-${sign}`)} />`)}
  </span>`;
