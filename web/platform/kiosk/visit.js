// Whether this visit is to a kiosk. It begins with `kiosk=1` in an address, and then holds on every
// page of the tab, and in every tab and installed app that is opened from one.
// This runs before anything reads the address or the storage.

import { mend, parseParameters, query } from "../parameters.js";
import { attempt, eraseIn, PREFIX, ROOT } from "../storage/keys.js";

/**
 * @typedef {object} Visit
 * @property {string} home The address that the library set, where each player starts.
 * @property {number} touched When the screen was last touched, or 0 if not since it was cleared.
 * @property {string} [followed] The last link of ours that was followed.
 */

const KEY = `${PREFIX}kiosk`;
const IDLE_SECONDS = 180;
const OFF = ["0", "false", "no", "off", "non", "nein"];

/** @param {string} address @param {unknown} [state] */
const showAddress = (address, state = history.state) =>
  attempt(() => history.replaceState(state, "", address), undefined);

const tail = mend(location.search + location.hash);
if (tail !== location.search + location.hash) showAddress(location.pathname + tail);

const given = parseParameters(location.search);
const isGamePage = !document.documentElement.dataset.root;
/** @type {Visit | null} */
const earlier = attempt(() => JSON.parse(sessionStorage.getItem(KEY) ?? ""), null);

export const isKiosk =
  "kiosk" in given ? !OFF.includes(given.kiosk.toLowerCase()) : !!earlier?.home;

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
/** Not by a reload, Back or a link of ours. */
const isFromOutside = arrival?.type === "navigate" && earlier?.followed !== location.href;

function findHome() {
  const isSetHere = isGamePage && "kiosk" in given && (isFromOutside || !earlier);
  if (isSetHere) return history.state?.first ?? location.pathname + location.search;
  const lang = document.documentElement.lang;
  return earlier?.home ?? `${ROOT.pathname}index.html?${query({ lang, ...given })}`;
}

/** @type {Visit} */
export const visit = { home: isKiosk ? findHome() : "", touched: Number(earlier?.touched) || 0 };

const idle = given.idle ?? parseParameters(visit.home.replace(/^[^?]*/, "")).idle;
/** How long a kiosk waits for a touch before it warns, in milliseconds. */
export const patience = 1000 * (Number(idle) > 0 ? Math.min(Number(idle), 86_400) : IDLE_SECONDS);

const remember = () => attempt(() => sessionStorage.setItem(KEY, JSON.stringify(visit)), undefined);

/** The same address, for a kiosk. @param {string} address */
function inKiosk(address) {
  const url = new URL(address);
  const parameters = parseParameters(url.search);
  if (!("kiosk" in parameters)) {
    url.search = query({ ...parameters, kiosk: "1", ...(idle && { idle }) });
  }
  return url.href;
}

/** A new tab shares no storage with this one, so the link itself must say it. @param {Event} event */
function markLink({ target, type }) {
  const link = target instanceof Element && target.closest("a[href]:not([download])");
  if (!(link instanceof HTMLAnchorElement) || !link.href.startsWith(ROOT.href)) return;
  link.href = inKiosk(link.href);
  if (type === "click") visit.followed = link.href;
}

function touch() {
  visit.touched = Date.now();
  remember();
}

function holdVisit() {
  if (!visit.touched || Date.now() - visit.touched > patience) {
    const hasLeft = visit.touched > 0;
    // A match that nobody has touched yet is the library's own link, and survives a reload.
    if (hasLeft || !earlier) eraseIn("sessionStorage");
    if (hasLeft && isGamePage && !isFromOutside) showAddress(visit.home, null);
    visit.touched = 0;
    if (hasLeft) remember();
  }
  showAddress(inKiosk(location.href));
  document.querySelector("link[rel=manifest]")?.setAttribute("href", `${ROOT}manifest-kiosk.json`);
  // A screen reader presses with a click alone.
  for (const type of ["pointerdown", "keydown", "click", "wheel"]) {
    addEventListener(type, touch, { capture: true, passive: true });
  }
  for (const type of ["pointerdown", "focusin", "click"]) addEventListener(type, markLink, true);
  addEventListener("pagehide", remember);
  // A page that Back brings out of the browser's memory may still show the last player.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

if (isKiosk) holdVisit();
else if (earlier) eraseIn("sessionStorage");
