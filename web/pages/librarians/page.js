// What the librarians' page and the technician's share.

import { BOXES } from "../../games/games.js";
import { followReleaseIfKept } from "../../platform/offline/register.js";
import { loadPageTexts } from "../../platform/prose-page.js";

export function beginPage() {
  followReleaseIfKept(() => !document.querySelector("progress, input:focus, textarea:focus"));
  return loadPageTexts(
    (code) => [import(`./texts/${code}/librarians.ftl`)],
    ...BOXES.map((box) => box.texts),
  );
}

/** Read the host now, and whenever the reader comes back from uploading to it. @param {() => Promise<void>} read */
export function whileInView(read) {
  addEventListener("focus", read);
  document.addEventListener("visibilitychange", () => document.hidden || read());
  return read();
}
