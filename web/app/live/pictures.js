// One picture for each step of a pairing. They come with the script, as the network may not last.

import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import broken from "./pictures/broken.svg" with { type: "text" };
import guestScans from "./pictures/guest-scans.svg" with { type: "text" };
import hostScans from "./pictures/host-scans.svg" with { type: "text" };

const PICTURES = { broken, guestScans, hostScans };

/** @param {keyof typeof PICTURES} name */
export const picture = (name) => unsafeHTML(PICTURES[name]);
