import { speak } from "./speech.js";

const LINES_KEPT = 40;
// Chromium hands over lines that come closer than this in any order, so they are joined.
const GAP = 300;

/** @type {string[]} */
const waiting = [];
let isResting = false;

function writeLine() {
  const log = document.getElementById("announcer");
  isResting = waiting.length > 0;
  if (!isResting) return;
  setTimeout(writeLine, GAP);
  const line = document.createElement("p");
  line.textContent = waiting.splice(0).join(" ");
  log?.append(line);
  if (log && log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

/** Say something once, in order, to a screen reader and aloud. @param {string} text */
export function announce(text, isAloud = true) {
  if (!text) return;
  waiting.push(text);
  if (!isResting) writeLine();
  if (isAloud) speak(text);
}

/** Leave nothing behind that named a secret. */
export function forgetAnnouncements() {
  waiting.length = 0;
  document.getElementById("announcer")?.replaceChildren();
}
