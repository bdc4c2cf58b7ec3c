// Closes every way out of a kiosk, whichever part of the page offers it.

import { ROOT } from "../site.js";
import { inKiosk } from "./visit.js";

// Only these run our script. The library's own site may share the folder's address.
const OUR_PAGES = /^(index\.html|[a-z]{2}\/[\w-]+\.html)?([?#]|$)/;
const FOR_STAFF = /\/(librarians|technician)\.html$/;

/** @param {string} address */
const isOurs = (address) =>
  address.startsWith(ROOT.href) && OUR_PAGES.test(address.slice(ROOT.href.length));

/** A link that leads out becomes plain text. The others are a kiosk's, in whichever tab they open. */
function confineLinks() {
  for (const link of document.querySelectorAll("a")) {
    const given = link.getAttribute("href");
    if (link.target) link.removeAttribute("target");
    if (given === null || given.startsWith("#") || link.download) continue;
    if (FOR_STAFF.test(link.pathname)) link.dataset.closed = "staff";
    if (!isOurs(link.href)) link.removeAttribute("href");
    else if (link.href !== inKiosk(link.href)) link.href = inKiosk(link.href);
  }
}

/** @param {() => void} refuseFile A file would stay on the computer, for the next visitor. */
export function confine(refuseFile) {
  const changes = { subtree: true, childList: true, attributeFilter: ["href", "target"] };
  new MutationObserver(confineLinks).observe(document, changes);
  confineLinks();

  /** @param {MouseEvent} press */
  function stayInTab(press) {
    const link = press.target instanceof Element && press.target.closest("a[href]");
    if (!(link instanceof HTMLAnchorElement)) return;
    const wantsTab =
      press.ctrlKey || press.metaKey || press.shiftKey || press.altKey || press.button;
    if (!wantsTab && !link.download) return;
    press.preventDefault();
    press.stopPropagation();
    if (link.download) refuseFile();
    else if (press.button < 2) link.click();
  }
  /** The browser's file picker shows the whole computer. @param {MouseEvent} press */
  function refusePicker(press) {
    if (!(press.target instanceof Element && press.target.matches("input[type=file]"))) return;
    press.preventDefault();
    refuseFile();
  }
  addEventListener("click", refusePicker, true);
  addEventListener("click", stayInTab, true);
  addEventListener("auxclick", stayInTab, true);
  // The browser's own menu opens pictures and searches in other tabs, and so does a drag or a drop.
  for (const type of ["contextmenu", "dragstart", "dragover", "drop"]) {
    addEventListener(type, (event) => event.preventDefault());
  }
  window.open = () => null;
  Reflect.deleteProperty(Navigator.prototype, "share");
}
