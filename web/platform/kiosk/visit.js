// A visit to a kiosk. Its addresses say all that another tab needs in order to be the same kiosk.

import { arrival, isKiosk, KIOSK_KEY, parameter } from "../address.js";
import { mend, parseParameters, query } from "../parameters.js";
import { attempt, ROOT, siteUrl } from "../site.js";
import { eraseIn } from "../storage/keys.js";

const IDLE_SECONDS = 180;

export const visit = {
  /** The address that the library set, from the site's folder. Each visitor starts there. */
  home: "",
  /** When the screen was last touched, or 0 if not since it was cleared. */
  touched: 0,
};

/** @param {string} address @param {unknown} [state] */
const showAddress = (address, state = history.state) =>
  attempt(() => history.replaceState(state, "", address), undefined);

/** How long a kiosk waits for a touch before it warns, in milliseconds. */
export function patience() {
  const seconds = Number(parseParameters(visit.home.replace(/^[^?]*/, "")).idle);
  return 1000 * (seconds > 0 ? Math.min(seconds, 86_400) : IDLE_SECONDS);
}

export const remember = () =>
  attempt(() => sessionStorage.setItem(KIOSK_KEY, JSON.stringify(visit)), undefined);

/** The same address, for a visitor to this kiosk. @param {string} address */
export function inKiosk(address) {
  const url = new URL(address);
  url.search = query({ ...parseParameters(url.search), kiosk: "1", home: visit.home });
  return url.href;
}

export function touch() {
  visit.touched = Date.now();
  remember();
  if (!parameter("home")) showAddress(inKiosk(location.href));
}

/** @param {Partial<typeof visit> | null} earlier @param {boolean} isGamePage */
function holdVisit(earlier, isGamePage) {
  const { home = "", ...given } = parseParameters(location.search);
  const isLibrarys = !home && "kiosk" in given;
  const here = isGamePage
    ? location.pathname.slice(ROOT.pathname.length) + location.search
    : `index.html?${query({ lang: document.documentElement.lang, ...given })}`;
  const homes = [isLibrarys && here, home, earlier?.home];
  const isKioskHome = (/** @type {unknown} */ text) => /^(index(\.html)?)?\?/.test(String(text));
  visit.home = homes.find(isKioskHome) || "?kiosk=1";
  const touched = Number(earlier?.touched) || 0;
  // After a clearing, Back leads to the last visitor's addresses.
  const hasLeft = touched ? Date.now() - touched > patience() : earlier && arrival() === "back";
  // A match that nobody has touched yet is the library's own link, and survives a reload.
  if (!earlier || (hasLeft && touched)) eraseIn("sessionStorage");
  if (isLibrarys) visit.touched = hasLeft ? 0 : touched;
  else if (!hasLeft) touch();
  else if (isGamePage) showAddress(siteUrl(visit.home), null);
  else location.replace(siteUrl(visit.home));
  remember();
}

/** Call it before anything reads the address or the storage. @param {"games" | "prose"} page */
export function beginVisit(page) {
  const tail = mend(location.search + location.hash);
  if (tail !== location.search + location.hash) showAddress(location.pathname + tail);
  const earlier = attempt(() => JSON.parse(sessionStorage.getItem(KIOSK_KEY) ?? ""), null);
  if (isKiosk) holdVisit(earlier, page === "games");
  else if (earlier) eraseIn("sessionStorage");
}
