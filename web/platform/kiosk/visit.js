// A visit to a kiosk, which holds in every tab and installed app that is opened from one.

import { arrival, isKiosk, KIOSK_KEY, parameter } from "../address.js";
import { mend, parseParameters, query } from "../parameters.js";
import { attempt, ROOT } from "../site.js";
import { eraseIn } from "../storage/keys.js";

/**
 * @typedef {object} Visit
 * @property {string} home The address that the library set, where each player starts.
 * @property {number} touched When the screen was last touched, or 0 if not since it was cleared.
 * @property {string} [followed] The last link of ours that was followed.
 */

const IDLE_SECONDS = 180;

/** @type {Visit} */
export const visit = { home: "", touched: 0 };

/** @param {string} address @param {unknown} [state] */
const showAddress = (address, state = history.state) =>
  attempt(() => history.replaceState(state, "", address), undefined);

const givenIdle = () => parameter("idle") ?? parseParameters(visit.home.replace(/^[^?]*/, "")).idle;

/** How long a kiosk waits for a touch before it warns, in milliseconds. */
export function patience() {
  const seconds = Number(givenIdle());
  return 1000 * (seconds > 0 ? Math.min(seconds, 86_400) : IDLE_SECONDS);
}

const remember = () =>
  attempt(() => sessionStorage.setItem(KIOSK_KEY, JSON.stringify(visit)), undefined);

/** The same address, for a kiosk. @param {string} address */
function inKiosk(address) {
  const [url, idle] = [new URL(address), givenIdle()];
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

/** @param {Visit | null} earlier @param {boolean} isGamePage */
function holdVisit(earlier, isGamePage) {
  // Not by a reload, Back or a link of ours.
  const isFromOutside = arrival() === "visit" && earlier?.followed !== location.href;
  const given = parseParameters(location.search);
  const start = `${ROOT.pathname}index.html?${query({ lang: document.documentElement.lang, ...given })}`;
  const isSetHere = isGamePage && "kiosk" in given && (isFromOutside || !earlier);
  visit.home = isSetHere
    ? (history.state?.first ?? location.pathname + location.search)
    : (earlier?.home ?? start);
  visit.touched = Number(earlier?.touched) || 0;
  if (!visit.touched || Date.now() - visit.touched > patience()) {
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

/** Call it before anything reads the address or the storage. @param {"games" | "prose"} page */
export function beginVisit(page) {
  const tail = mend(location.search + location.hash);
  if (tail !== location.search + location.hash) showAddress(location.pathname + tail);
  const earlier = attempt(() => JSON.parse(sessionStorage.getItem(KIOSK_KEY) ?? ""), null);
  if (isKiosk) holdVisit(earlier, page === "games");
  else if (earlier) eraseIn("sessionStorage");
}
